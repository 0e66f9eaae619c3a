import "./field-control.css";
import type { Field } from "../core/wasm.ts";
import { IconButton } from "./Icon.tsx";
import { Refusal, useRefusal } from "./refusal.tsx";
import { Slider } from "./Slider.tsx";
import { TypedValue } from "./TypedValue.tsx";

interface FieldControlProps {
  field: Field;
  /** Throws to refuse the value. */
  onChange: (value: string) => void;
  /** Leaves out the typed value and the reset. */
  plain?: boolean;
}

/** The control for any parameter, built from its declaration. */
export function FieldControl({ field, onChange, plain }: FieldControlProps) {
  const { param, value, stops, stop } = field;
  const { label, kind, unit } = param;
  const [refusal, attempt] = useRefusal();
  const change = (text: string) => attempt(() => onChange(text));
  const isNumber = kind !== "choice" && kind !== "switch";
  return (
    <div class="control">
      <div class="control-head">
        <span class="control-label">{label}</span>
        {!plain && (value !== field.default || refusal) && (
          <IconButton
            class="quiet"
            icon="reset"
            label={`Reset ${label} to ${field.default}`}
            onClick={() => change(field.default)}
          />
        )}
        {isNumber && plain && <span class="control-value">{value}</span>}
        {isNumber && !plain && (
          <TypedValue label={`${label}, typed`} value={value} isRefused={Boolean(refusal)} onCommit={change} />
        )}
        {kind === "choice" && (
          <select aria-label={label} value={value} onChange={(event) => change(event.currentTarget.value)}>
            {param.choices.map((choice) => (
              <option key={choice.key} value={choice.key}>
                {choice.label}
              </option>
            ))}
          </select>
        )}
        {kind === "switch" && (
          <input type="checkbox" aria-label={label} checked={stop === 1} onChange={() => change(stops[1 - stop])} />
        )}
      </div>
      {isNumber && (
        <Slider
          label={label}
          value={stop}
          max={stops.length - 1}
          valueText={`${value} ${unit}`.trim()}
          onInput={(index) => change(stops[index])}
        />
      )}
      <Refusal message={refusal} />
      <p class="help">{param.help}</p>
    </div>
  );
}
