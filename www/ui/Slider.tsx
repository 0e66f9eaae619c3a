import "./slider.css";

interface SliderProps {
  label: string;
  /** A whole number from 0 to `max`. */
  value: number;
  max: number;
  /** What a screen reader says in place of the number. */
  valueText: string;
  onInput: (value: number) => void;
}

export function Slider({ label, value, max, valueText, onInput }: SliderProps) {
  return (
    <input
      type="range"
      class="slider"
      style={{ "--filled": value / Math.max(max, 1) }}
      aria-label={label}
      aria-valuetext={valueText}
      max={max}
      value={value}
      onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
    />
  );
}
