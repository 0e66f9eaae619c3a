import type { Stage } from "../core/stage.ts";
import { listLayers } from "../core/wasm.ts";
import { persisted } from "./persisted.ts";

/** Whether each layer is on, for those that were switched. The rest follow their defaults, as a new layer does. */
type Switches = Record<string, boolean>;

export function keepLayers({ hiddenLayers }: Stage): void {
  const layers = listLayers();
  const switches = persisted<Switches>("layers", {}, checkSwitches);
  switches.subscribe((isOn) => {
    const hidden = layers.filter(({ layer, isOnByDefault }) => !(isOn[layer] ?? isOnByDefault));
    hiddenLayers.value = hidden.map(({ layer }) => layer);
  });
  hiddenLayers.subscribe((hidden) => {
    const isOn = switches.peek();
    const switched = layers.filter(
      ({ layer, isOnByDefault }) => (isOn[layer] ?? isOnByDefault) === hidden.includes(layer),
    );
    if (switched.length === 0) return;
    switches.value = { ...isOn, ...Object.fromEntries(switched.map(({ layer }) => [layer, !hidden.includes(layer)])) };
  });
}

function checkSwitches(stored: unknown): Switches {
  if (Object.values(stored as object).some((isOn) => typeof isOn !== "boolean")) throw new Error("not switches");
  return stored as Switches;
}
