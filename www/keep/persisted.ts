import { type Signal, signal } from "@preact/signals";
import { Slot } from "./slot.ts";

/**
 * A signal that is saved whenever it is given a new value, and that takes up what other tabs save under its name.
 * The value must survive JSON. `check` returns a stored value once it is sure of it, and throws otherwise.
 */
export function persisted<T>(name: string, initial: T, check: (stored: unknown) => T): Signal<T> {
  const slot = new Slot(name, check);
  const state = signal(initial);
  /** What storage knows of already. Only a change made here is written, so an idle tab overwrites nothing. */
  let settled = JSON.stringify(initial);

  const takeUp = () => {
    const stored = slot.read();
    if (!stored || JSON.stringify(stored.value) === settled) return;
    settled = JSON.stringify(stored.value);
    state.value = stored.value;
  };
  takeUp();
  slot.watch(takeUp);

  state.subscribe((value) => {
    const text = JSON.stringify(value);
    if (text === settled) return;
    settled = text;
    slot.write(value);
  });
  return state;
}
