import { effect, signal } from "@preact/signals";
import type { Player } from "../core/player.ts";
import type { Pace } from "../core/wasm.ts";

/** One seat's lap time in turns, on each side of the latest change to a bot. */
export class LapTimes {
  readonly before = signal<Pace>();
  /** Undefined until enough has been raced to tell. */
  readonly now = signal<Pace>();
  /** The turn of this race since which nothing has changed. */
  readonly #since = signal(0);

  constructor(player: Player, seat: number) {
    effect(() => {
      const pace = player.game.match.pace(seat, this.#since.value, player.playback.turn.value);
      // A lap timed in the last race says more than the standing start of this one.
      const isBetterKnown = pace?.estimated && this.now.peek()?.estimated === false;
      if (pace && !isBetterKnown) this.now.value = pace;
    });
  }

  /** A bot changed. All the steps of one drag count as one change, since nothing is measured between them. */
  splitAt(turn: number): void {
    this.before.value = this.now.value ?? this.before.value;
    this.#since.value = turn;
    this.now.value = undefined;
  }

  /** Another race began, with the same bots. */
  restart(): void {
    this.#since.value = 0;
  }

  /** The track or the rules changed, so earlier times no longer compare. */
  clear(): void {
    this.before.value = this.now.value = undefined;
  }
}
