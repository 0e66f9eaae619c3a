import "./settings.css";
import type { Stage } from "../core/stage.ts";
import { type Layer, listLayers } from "../core/wasm.ts";

export function Layers({ stage }: { stage: Stage }) {
  const hidden = stage.hiddenLayers.value;
  const toggle = (layer: Layer) => {
    stage.hiddenLayers.value = hidden.includes(layer) ? hidden.filter((other) => other !== layer) : [...hidden, layer];
  };
  return (
    <div class="layers">
      {listLayers().map(({ layer, label }) => (
        <label key={layer}>
          <input type="checkbox" checked={!hidden.includes(layer)} onChange={() => toggle(layer)} /> {label}
        </label>
      ))}
    </div>
  );
}
