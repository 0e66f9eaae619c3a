import { batch, effect, signal } from "@preact/signals";
import { messageOf } from "../core/errors.ts";
import type { Player } from "../core/player.ts";
import { type GameMap, TrackEditor } from "../core/wasm.ts";
import { bindInput, type Reach, WHOLE_PAGE } from "./input.ts";

/** The visitor's own track. It stays as it is, whatever is raced meanwhile. */
export class Drafting {
  readonly #editor = new TrackEditor();
  readonly isOpen = signal(false);
  readonly status = signal(this.#editor.status());
  /** Why the last edit was refused. */
  readonly refusal = signal<string>();
  /** The draft as it was when last sent to race. */
  readonly raced = signal<GameMap>();
  readonly #player: Player;
  readonly #onRace: () => void;

  constructor(player: Player, onRace: () => void, reach = WHOLE_PAGE) {
    this.#player = player;
    this.#onRace = onRace;
    effect(() => (this.isOpen.value ? this.#takeStage(reach) : undefined));
  }

  open(): void {
    this.refusal.value = undefined;
    this.isOpen.value = true;
  }

  close(): void {
    this.edit((editor) => editor.cancel());
    this.isOpen.value = false;
  }

  /** Applies an edit, or shows why it was refused. Says whether it was applied. */
  edit(change: (editor: TrackEditor) => void): boolean {
    batch(() => {
      try {
        this.refusal.value = undefined;
        change(this.#editor);
      } catch (error) {
        this.refusal.value = messageOf(error);
      }
      this.status.value = this.#editor.status();
    });
    return this.refusal.peek() === undefined;
  }

  race(): void {
    this.edit((editor) => {
      this.raced.value = editor.map();
      this.#onRace();
    });
  }

  /** The draft as a map. One that cannot be raced throws. */
  map(): GameMap {
    return this.#editor.map();
  }

  /** Makes a map the visitor's own track; `race` then starts it. Undo brings the draft back. A bad map throws. */
  load(map: GameMap): void {
    this.#editor.load(JSON.stringify(map));
    this.edit(() => {});
  }

  /** Starts from the track that was being raced. */
  copyRacedTrack(): void {
    this.edit((editor) => editor.copy(this.#player.game.match));
  }

  #takeStage(reach: Reach): () => void {
    const { interlude, stage } = this.#player;
    const unbind = bindInput(this, stage, this.#editor, reach);
    interlude.value = (painter) => {
      this.status.value;
      painter.paintTrack(this.#editor);
    };
    return () => {
      unbind();
      interlude.value = undefined;
    };
  }
}
