import { effect, signal } from "@preact/signals";
import type { Player } from "../core/player.ts";
import type { Pace } from "../core/wasm.ts";

/** One seat's lap time on each side of the latest change to a bot. One ram can double a lap, so it is an average. */
export class LapTimes {
  readonly before = signal<Pace>();
  /** Undefined until enough has been raced to tell, and an estimate until a whole lap has. */
  readonly now = signal<Pace>();
  /** The turn of this race since which nothing has changed. */
  readonly #since = signal(0);
  /** The whole laps since the change, over any number of races. In a set, a lap seen again counts once. */
  readonly #laps = new Set<number>();

  constructor(player: Player, seat: number) {
    effect(() => {
      const pace = player.game.match.pace(seat, this.#since.value, player.playback.turn.value);
      if (pace) this.#record(pace);
    });
  }

  /** A bot changed. All the steps of one drag count as one change, since nothing is measured between them. */
  splitAt(turn: number): void {
    this.before.value = this.now.value ?? this.before.value;
    this.now.value = undefined;
    this.#laps.clear();
    this.#since.value = turn;
  }

  /** Another race began, with the same bots. */
  restart(): void {
    this.#since.value = 0;
  }

  /** The track or the rules changed, so earlier times no longer compare. */
  clear(): void {
    this.before.value = this.now.value = undefined;
    this.#laps.clear();
  }

  #record(pace: Pace): void {
    if (!pace.estimated) this.#laps.add(pace.value);
    const laps = [...this.#laps];
    const total = laps.reduce((sum, lap) => sum + lap, 0);
    this.now.value = laps.length > 0 ? { ...pace, value: total / laps.length, estimated: false } : pace;
  }
}
