import { bindDrag, isInFormField, type Place } from "../core/drag.ts";
import type { Stage } from "../core/stage.ts";
import type { Controls } from "../core/wasm.ts";

export type Action = "left" | "right" | "thrust" | "boost" | "shield";

/** By `KeyboardEvent.code`, so that the letters are in the same places on every layout. */
const KEYS: Record<string, Action | undefined> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "thrust",
  KeyW: "thrust",
  ArrowDown: "shield",
  KeyS: "shield",
  Space: "boost",
};

/** The share of a full turn of the wheel that a tap gives, for fine corrections. */
const TAP_STEER = 0.4;

/** What the driver's hands are doing. A press that is over before its turn is played still counts. */
export class Hands {
  readonly #held = new Set<Action>();
  readonly #pressed = new Set<Action>();
  /** On the page, since the camera may move under a still pointer. */
  #aim?: Place;

  press(action: Action): void {
    this.#held.add(action);
    this.#pressed.add(action);
    if (action === "left" || action === "right") this.#aim = undefined;
  }

  release(action: Action): void {
    this.#held.delete(action);
  }

  /** The controls for one turn. */
  take(stage: Stage): Controls {
    const lock = (action: Action) => (this.#held.has(action) ? 1 : Number(this.#pressed.has(action)) * TAP_STEER);
    const controls = {
      steer: lock("right") - lock("left"),
      aim: this.#aim && stage.toField(this.#aim),
      thrust: lock("thrust") > 0,
      boost: this.#pressed.has("boost"),
      shield: this.#pressed.has("shield"),
    };
    this.#pressed.clear();
    return controls;
  }

  /** Takes the stage's pointer and the driving keys, until `signal` aborts. */
  bind({ canvas }: Stage, signal: AbortSignal): void {
    const aim = (place: Place) => (this.#aim = place);
    const lift = () => this.release("thrust");
    const press = (place: Place) => {
      aim(place);
      this.press("thrust");
    };
    bindDrag(
      canvas,
      { takes: () => true, press, move: aim, release: lift, cancel: lift, cursor: () => "crosshair" },
      signal,
    );
    // A pointer steers once it has been pressed, so a nudged mouse does not take over from the keys.
    canvas.addEventListener("pointermove", (event) => this.#aim && aim(event), { signal });
    canvas.addEventListener("pointerleave", () => (this.#aim = undefined), { signal });

    const onKey = (event: KeyboardEvent) => {
      const action = KEYS[event.code];
      if (!action) return;
      if (event.type === "keyup") this.release(action);
      if (event.ctrlKey || event.metaKey || event.altKey || isInFormField(event)) return;
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) this.press(action);
    };
    document.addEventListener("keydown", onKey, { signal, capture: true });
    document.addEventListener("keyup", onKey, { signal, capture: true });
    window.addEventListener("blur", () => this.#held.clear(), { signal });
    signal.addEventListener("abort", () => {
      this.#held.clear();
      this.#pressed.clear();
      this.#aim = undefined;
    });
  }
}
