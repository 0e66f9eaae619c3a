import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";

/** Turns are computed this far ahead of the playhead, so that a slow one does not show. */
const LOOKAHEAD_SECONDS = 0.25;

/** The playhead. It knows nothing of what is played, but for how many turns there are to show. */
export class Playback {
  /** In turns. */
  readonly time = signal(0);
  /** How many whole turns have been shown. */
  readonly turn = computed(() => Math.floor(this.time.value));
  readonly playing = signal(Playback.isMotionWelcome());
  readonly hasPlayed = signal(this.playing.peek());
  readonly speed = signal(1);
  /** A turn that was asked for, until it has been computed. */
  readonly seeking = signal<number>();
  readonly #nearestTurn = computed(() => Math.round(this.time.value));
  /** While paused, the playhead glides on to this whole turn. */
  readonly #restAt = signal(0);

  /** `tempo` is the game's turns a second at speed 1. */
  constructor(readonly tempo: ReadonlySignal<number>) {}

  /** Someone who asks for reduced motion gets none until they press play. */
  static isMotionWelcome(): boolean {
    return !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  get turnsASecond(): number {
    return this.tempo.value * this.speed.value;
  }

  get isMoving(): boolean {
    return this.playing.value || this.seeking.value !== undefined || this.time.value < this.#restAt.value;
  }

  /** The first and last of the turns that will be shown soon. */
  get upcoming(): [number, number] {
    const from = this.seeking.value ?? this.turn.value;
    if (!this.playing.value) return [from, from + 1];
    // It moves on in mid-turn, so that the bots' answers do not crowd the frame on which the page shows a new turn.
    const middle = this.seeking.value ?? this.#nearestTurn.value;
    return [from, middle + Math.ceil(LOOKAHEAD_SECONDS * this.turnsASecond)];
  }

  play(): void {
    this.playing.value = this.hasPlayed.value = true;
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  pause(): void {
    this.#restOn(Math.ceil(this.time.value));
  }

  stepForward(): void {
    this.#restOn(Math.ceil(Math.max(this.time.value, this.playing.value ? 0 : this.#restAt.value)) + 1);
  }

  stepBack(): void {
    batch(() => {
      this.pause();
      this.seek((this.seeking.value ?? Math.ceil(this.time.value)) - 1);
    });
  }

  seek(turn: number): void {
    this.seeking.value = Math.max(0, turn);
  }

  /** Goes straight to a turn of a new game. */
  reset(turn: number): void {
    batch(() => {
      this.time.value = this.#restAt.value = turn;
      this.seeking.value = undefined;
    });
  }

  /** Moves on by some elapsed time, within the `turns` that exist. No more will come if `isOver`. */
  advance(seconds: number, turns: number, isOver: boolean): void {
    const seeking = this.seeking.value;
    batch(() => {
      if (seeking === undefined) {
        const limit = this.playing.value ? turns : Math.min(turns, this.#restAt.value);
        this.time.value = Math.min(limit, this.time.value + seconds * this.turnsASecond);
        if (isOver) this.#restAt.value = Math.min(turns, this.#restAt.value);
      } else {
        this.time.value = this.#restAt.value = Math.min(seeking, turns);
        if (seeking <= turns || isOver) this.seeking.value = undefined;
      }
    });
  }

  #restOn(turn: number): void {
    batch(() => {
      this.playing.value = false;
      this.#restAt.value = turn;
    });
  }
}
