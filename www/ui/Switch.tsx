import "./switch.css";
import type { ComponentChildren } from "preact";

export interface Choosing {
  chosen: number;
  onChoose: (index: number) => void;
}

/** A row of buttons, of which one is pressed. */
export function Switch({ options, chosen, onChoose }: Choosing & { options: ComponentChildren[] }) {
  return (
    <div class="switch">
      {options.map((option, index) => (
        <button type="button" key={index} class="quiet" aria-pressed={index === chosen} onClick={() => onChoose(index)}>
          {option}
        </button>
      ))}
    </div>
  );
}
