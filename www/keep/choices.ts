import { batch, type Signal, signal } from "@preact/signals";
import type { GameMap } from "../core/wasm.ts";
import { persisted } from "./persisted.ts";

/** What decides a game, but for its seed. */
export interface Choices {
  seats: string[];
  options: Record<string, string>;
  track: string;
  /** For a track that no seed draws. */
  map?: GameMap;
}

/** The visitor's choices in storage. Those that a link or a replay brings never take their place without a way back. */
export class SavedChoices {
  readonly own: Signal<Choices>;
  /** Whether a link's choices are in use, unchanged and unsaved. */
  readonly isVisiting = signal(false);
  /** What `own` was each time that the visitor began to change a link's choices, the latest last. */
  readonly #setAside: Signal<Choices[]>;

  constructor(game: string, initial: Choices, check: (stored: unknown) => Choices) {
    this.own = persisted(`${game}-choices`, initial, check);
    this.#setAside = persisted<Choices[]>(`${game}-earlier-choices`, [], (stored) => (stored as unknown[]).map(check));
  }

  get canGoBack(): boolean {
    return this.isVisiting.value || this.#setAside.value.length > 0;
  }

  save(choices: Choices): void {
    batch(() => {
      if (this.isVisiting.value) this.#setAside.value = [...this.#setAside.value, this.own.value];
      this.isVisiting.value = false;
      this.own.value = choices;
    });
  }

  /** Returns to the choices from before the link. */
  goBack(): void {
    if (!this.isVisiting.value) this.own.value = this.#setAside.value.at(-1) ?? this.own.value;
    this.forgetWayBack();
  }

  forgetWayBack(): void {
    if (this.isVisiting.value) this.isVisiting.value = false;
    else this.#setAside.value = this.#setAside.value.slice(0, -1);
  }
}
