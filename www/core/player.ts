import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { everyFrame } from "./frames.ts";
import { LiveGame } from "./live-game.ts";
import { Playback } from "./playback.ts";
import { type Picture, Stage } from "./stage.ts";
import { describeGame, type Frame, LiveMatch, type Setup } from "./wasm.ts";
import { wordsOf } from "./words.ts";

/** Adds shapes to a frame. Signals that it reads cause another frame when they change. */
export type Overlay = (frame: Frame, match: LiveMatch, time: number) => void;

/** After a stall the race goes on from where it was, instead of leaping. */
const LONGEST_FRAME_SECONDS = 0.25;

/** A live game on a canvas. Put `stage.canvas` in a page, give it a size in CSS, and it plays. */
export class Player {
  readonly game: LiveGame;
  readonly gameId = computed(() => this.game.match.gameId);
  readonly playback = new Playback(computed(() => describeGame(this.gameId.value).showcase.turnsASecond));
  readonly stage = new Stage();
  /** Shown in place of the game, which waits meanwhile. */
  readonly interlude = signal<Picture>();
  readonly #isTabVisible = signal(!document.hidden);
  /** For its owner to clear while it is scrolled out of sight. */
  readonly isInView = signal(true);
  /** Whether anyone can see the game. Otherwise it neither plays nor thinks. */
  readonly isWatched = computed(() => this.#isTabVisible.value && this.isInView.value && !this.interlude.value);
  /** The result, while the playhead is at the end. */
  readonly outcome = computed(() => (this.#isAtEnd.value ? this.game.match.outcome() : undefined));
  /** Whether the playhead has caught up with the bots. */
  readonly isWaiting = computed(() => !this.game.match.isOver && this.playback.turn.value >= this.game.match.turns);
  readonly words = computed(() => wordsOf(this.gameId.value));
  readonly #isAtEnd = computed(() => this.game.match.isOver && this.playback.turn.value >= this.game.match.turns);
  readonly #isRunning = computed(
    () => this.isWatched.value && this.playback.isMoving && (!this.#isAtEnd.value || this.#isSeeking),
  );
  readonly #overlays = signal<Overlay[]>([]);
  readonly #repaints = signal(0);
  readonly #cleanups: (() => void)[];

  constructor(engine: WebAssembly.Module, start: Setup | LiveMatch) {
    this.game = new LiveGame(engine, start);
    this.#cleanups = [
      this.#watchTab(),
      effect(() => (this.isWatched.value ? this.game.want(...this.playback.upcoming) : this.game.want(0, -1))),
      effect(() => (this.#isRunning.value ? this.#runClock() : undefined)),
      this.#keepPainted(),
      effect(() => this.#paintChanges()),
    ];
  }

  /** Starts another game. A refused setup throws, and the old game goes on. */
  start(setup: Setup): void {
    this.show(new LiveMatch(setup));
  }

  /** Takes over a match, which it frees when another comes, and puts the playhead on one of its turns. */
  show(match: LiveMatch, turn = 0): void {
    batch(() => {
      this.game.replace(match);
      this.playback.reset(turn);
    });
  }

  /** The picture at a time in turns, with the overlays. The caller frees it, as painting does. */
  frame(time: number, match = this.game.match): Frame {
    const frame = match.frame(time);
    for (const overlay of this.#overlays.value) overlay(frame, match, time);
    return frame;
  }

  /** Paints the game now, as it stands. */
  repaint(): void {
    this.#repaints.value++;
  }

  /** Adds to every picture from now on, until the returned function is called. */
  addOverlay(overlay: Overlay): () => void {
    this.#overlays.value = [...this.#overlays.peek(), overlay];
    return () => {
      this.#overlays.value = this.#overlays.peek().filter((other) => other !== overlay);
    };
  }

  /** Has these seats play from the next turn shown, and returns that turn. */
  reseat(seats: string[]): number {
    const turn = Math.ceil(this.playback.time.value);
    this.game.reseat(turn, seats);
    return turn;
  }

  destroy(): void {
    for (const cleanup of this.#cleanups) cleanup();
    this.game.destroy();
    this.stage.destroy();
  }

  get #isSeeking(): boolean {
    return this.playback.seeking.value !== undefined;
  }

  #watchTab(): () => void {
    const onChange = () => {
      this.#isTabVisible.value = !document.hidden;
    };
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }

  #runClock(): () => void {
    return everyFrame(LONGEST_FRAME_SECONDS, (seconds) => {
      const { turns, isOver } = this.game.match;
      this.playback.advance(seconds, turns, isOver);
    });
  }

  #keepPainted(): () => void {
    const paintGame: Picture = (painter) => {
      this.#repaints.value;
      const match = untracked(() => this.game.match);
      painter.paintFrame(this.frame(this.playback.time.value, match));
    };
    return effect(() => this.stage.paint(this.interlude.value ?? paintGame));
  }

  /** A change to the match waits for the next frame, and needs none of its own if the playhead moves by then. */
  #paintChanges(): (() => void) | undefined {
    this.game.match;
    if (this.#isRunning.value) return undefined;
    const frame = requestAnimationFrame(() => this.repaint());
    return () => cancelAnimationFrame(frame);
  }
}
