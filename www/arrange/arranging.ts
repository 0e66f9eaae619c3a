import { batch, effect, signal, untracked } from "@preact/signals";
import { bindDrag, type Drag, type Place } from "../core/drag.ts";
import { messageOf } from "../core/errors.ts";
import type { Picture } from "../core/stage.ts";
import { type GameMap, StartEditor, type StartStatus } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";

/** The visitor's own start, in a game whose map is where its pieces begin. It is saved as it changes. */
export class Arranging {
  readonly isOpen = signal(false);
  readonly status = signal<StartStatus>();
  /** Why the last edit was refused. */
  readonly refusal = signal<string>();
  /** The start as it was when last sent to play. */
  readonly played = signal<GameMap>();
  readonly #session: Session;
  readonly #onPlay: () => void;
  #editor?: StartEditor;

  constructor(session: Session, onPlay: () => void) {
    this.#session = session;
    this.#onPlay = onPlay;
    effect(() => (this.isOpen.value ? untracked(() => this.#takeStage()) : undefined));
  }

  /** Goes on with the visitor's start, or begins with the one on screen. */
  open(): void {
    const { setup, locker, player } = this.#session;
    const editor = new StartEditor({ ...setup.value, map: locker.start.value ?? player.game.match.setup().map });
    this.#editor?.free();
    this.#editor = editor;
    batch(() => {
      this.status.value = editor.status();
      this.refusal.value = undefined;
      this.isOpen.value = true;
    });
  }

  close(): void {
    this.isOpen.value = false;
  }

  /** Applies an edit, or shows why it was refused. Says whether it was applied. */
  edit(change: (editor: StartEditor) => void): boolean {
    const editor = this.#editor;
    if (!editor) return false;
    try {
      const before = JSON.stringify(editor.map());
      change(editor);
      if (JSON.stringify(editor.map()) !== before) this.#session.locker.start.value = editor.map();
      this.status.value = editor.status();
      this.refusal.value = undefined;
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
    return this.refusal.peek() === undefined;
  }

  map(): GameMap | undefined {
    return this.#editor?.map();
  }

  play(): void {
    this.edit(() => {
      this.played.value = this.map();
      this.#onPlay();
    });
  }

  #takeStage(): () => void {
    const { interlude, stage } = this.#session.player;
    const listeners = new AbortController();
    const isOnHandle = (place: Place, slop: number) =>
      Boolean(this.#editor?.hasHandleAt(stage.toField(place), stage.toFieldLength(slop)));
    const drag: Drag = {
      takes: isOnHandle,
      press: (place, slop) => this.edit((editor) => editor.press(stage.toField(place), stage.toFieldLength(slop))),
      move: (place) => this.edit((editor) => editor.drag(stage.toField(place))),
      cursor: (place, slop) => (isOnHandle(place, slop) ? "grab" : ""),
    };
    const picture: Picture = (painter) => {
      if (this.status.value && this.#editor) painter.paintFrame(this.#editor.frame());
    };
    bindDrag(stage.canvas, drag, listeners.signal);
    interlude.value = picture;
    return () => {
      listeners.abort();
      if (interlude.peek() === picture) interlude.value = undefined;
    };
  }
}
