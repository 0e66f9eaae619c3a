/** CodinGame's limit on the first turn. */
const FIRST_TURN_MS = 1000;
/** Overruns are paid from this, so that a stall of the machine is forgiven and a bot that is always slow is not. */
const RESERVE_MS = 1000;

/** Bound before the bot can replace it. */
const now = performance.now.bind(performance);

/** The longest that a bot within its limits can go between two inputs: before its answer, and after it. */
export function longestSilence(turnMs: number): number {
  return Math.max(FIRST_TURN_MS, turnMs) + turnMs + RESERVE_MS;
}

/** A bot's thinking time, from one answer to the next. */
export class Clock {
  readonly #turnMs: number;
  #limitMs: number;
  #reserveMs = RESERVE_MS;
  #startedAt = now();

  constructor(turnMs: number) {
    this.#turnMs = turnMs;
    this.#limitMs = Math.max(FIRST_TURN_MS, turnMs);
  }

  get limitMs(): number {
    return this.#limitMs;
  }

  get elapsedMs(): number {
    return now() - this.#startedAt;
  }

  /** Negative while there is time left. */
  get overdueMs(): number {
    return this.elapsedMs - this.#limitMs - this.#reserveMs;
  }

  /** Starts the next turn, and returns how long this one took. Time left over refills the reserve. */
  lap(): number {
    const ms = this.elapsedMs;
    this.#reserveMs = Math.min(RESERVE_MS, this.#reserveMs + this.#limitMs - ms);
    this.#limitMs = this.#turnMs;
    this.#startedAt = now();
    return ms;
  }

  /** Does work that is not the bot's. */
  excuse(work: () => void): void {
    const from = now();
    work();
    this.#startedAt += now() - from;
  }
}
