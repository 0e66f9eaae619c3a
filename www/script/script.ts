import { batch, computed, effect, signal } from "@preact/signals";
import { describeBotKit, describeSeat } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import { Driver, SCRIPT_SEAT } from "./driver.ts";

/** The name of this feature's view. */
export const SCRIPT_VIEW = "script";
export const GENEROUS_TURN_MS = 5000;
/** Not the seat that the first screen tunes, whose sliders then go on working. */
const OPENING_SEAT = 1;

/** The visitor's own bot: its code, and its place in the race. */
export class Script {
  /** Someone else's code, shown for review. Nothing runs it. */
  readonly proposal = signal<string>();
  readonly kit = computed(() => describeBotKit(this.#session.setup.value));
  readonly code = computed(() => this.#session.locker.code.value ?? this.kit.value.starter);
  /** The last one, if the game has lost the seat that was chosen. */
  readonly seat = computed(() => Math.min(this.#chosenSeat.value, this.#session.setup.value.seats.length - 1));
  readonly isGenerous = signal(false);
  readonly isRunning = computed(() => this.#running.value !== undefined);
  /** Whether the code has changed since it was run. */
  readonly isStale = computed(() => this.isRunning.value && this.#running.value?.code !== this.code.value);
  readonly fault = computed(() => this.#running.value?.driver.fault.value);
  /** The code before the last `replace`, until the new code is changed. */
  readonly replaced = computed(() => {
    const replacement = this.#replacement.value;
    return replacement?.after === this.code.value ? replacement.before : undefined;
  });
  readonly #chosenSeat = signal(OPENING_SEAT);
  readonly #replacement = signal<{ before: string; after: string }>();
  /** The code is as it was when run: what is being typed, or what another tab saves, waits for the next `run`. */
  readonly #running = signal<{ code: string; driver: Driver }>();
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    // A game lost to a fault stays on screen, to be looked into.
    effect(() => {
      if (this.fault.value && session.player.outcome.value) session.isHeld.value = true;
    });
  }

  write(code: string): void {
    if (code !== this.code.value) this.#session.locker.code.value = code === this.kit.value.starter ? null : code;
  }

  /** Writes over all the code, which `replaced` then offers back. */
  replace(code: string): void {
    batch(() => {
      this.#replacement.value = { before: this.code.value, after: code };
      this.write(code);
    });
  }

  /** Shows foreign code for review. It neither runs nor replaces the visitor's own until they say so. */
  propose(code: string): void {
    // The editor knows one kind of line end.
    const proposed = code.replace(/\r\n?/g, "\n");
    if (proposed === this.code.value) return;
    this.proposal.value = proposed;
    this.#session.show(SCRIPT_VIEW);
  }

  /** Makes the proposed code the visitor's own. It still does not run. */
  accept(): void {
    batch(() => {
      this.replace(this.proposal.value ?? this.code.value);
      this.proposal.value = undefined;
    });
  }

  /** Starts the race again, with the same seed and the code as it is now. */
  run(): void {
    const { player, setup, isRecording } = this.#session;
    const code = this.code.value;
    const turnMs = this.isGenerous.value ? GENEROUS_TURN_MS : this.kit.value.turnMs;
    batch(() => {
      this.#running.value?.driver.destroy();
      this.#running.value = { code, driver: new Driver(player, { code, turnMs }, () => !isRecording.value) };
      this.#session.setSeed(setup.value.seed ?? "");
      player.playback.play();
    });
  }

  /** Pauses, and gives the seat back to its built-in bot. What has been played stays. */
  stop(): void {
    const { player, setup, isRecording } = this.#session;
    batch(() => {
      this.#running.value?.driver.destroy();
      this.#running.value = undefined;
      const { seats, turns } = player.game.match;
      if (isRecording.value || !seats.includes(SCRIPT_SEAT)) return;
      const builtIn = seats.map((player, seat) => (player === SCRIPT_SEAT ? setup.value.seats[seat] : player));
      player.game.reseat(turns, builtIn);
      player.playback.pause();
    });
  }

  /** Puts away all that belongs to the game being left. */
  leave(): void {
    this.stop();
    this.proposal.value = this.#replacement.value = undefined;
  }

  /** These seats, with the bot in its own while it runs. */
  seated(seats: string[]): string[] {
    return this.isRunning.value ? seats.with(Math.min(this.#chosenSeat.value, seats.length - 1), SCRIPT_SEAT) : seats;
  }

  /** Changes places with an opponent. */
  moveTo(seat: number): void {
    const { game, seats } = this.#session.setup.value;
    this.rearrange(() => {
      const left = this.seat.value;
      this.#chosenSeat.value = seat;
      this.#session.pickBot(left, describeSeat(game, seats[seat]).bot.name);
    });
  }

  /** Changes the conditions of the race. If the bot is running, it starts again under them. */
  rearrange(change: () => void): void {
    batch(() => {
      change();
      if (this.isRunning.value) this.run();
    });
  }
}
