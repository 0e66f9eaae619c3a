import { effect, signal, untracked } from "@preact/signals";
import type { LiveGame } from "../core/live-game.ts";
import type { Player } from "../core/player.ts";
import type { GuestMove } from "../core/wasm.ts";
import type { Fault, Order, Played, Report } from "./sandbox/protocol.ts";
import { Sandbox } from "./sandbox/sandbox.ts";

/** The seat that the visitor's bot plays. */
export const SCRIPT_SEAT = "guest:Your bot";
/** Of all the inputs and answers in one game, which keeps its replay within the limit on files. */
const MAX_TEXT_LENGTH = 8_000_000;

export type Program = Pick<Order, "code" | "turnMs">;

/** What one sandbox has played. It runs ahead of the page, to the end of the game. */
interface Run {
  sandbox: Sandbox;
  seat: number;
  /** The first turn that was not on record. */
  from: number;
  /** The last turn that it played. */
  last: number;
  /** By turn, until the match takes them. */
  moves: Map<number, Played>;
  textLength: number;
  hasEnded: boolean;
  /** Its move after the last, if it broke down. */
  breakdown?: GuestMove;
}

/**
 * Feeds a bot's moves to the page's match, in whichever seat is `SCRIPT_SEAT`.
 *
 * Only the bot's own moves leave the sandbox. The page's thinkers decide the opponents' moves again, and a move counts
 * only if it answers the very input that the page's referee gives. If not, the two games have parted, as they do when
 * an opponent thinks by the clock, and the bot starts again on the page's record. So it does after a branch.
 */
export class Driver {
  /** Why the bot loses the present game, and on which turn. It is known before the playhead gets there. */
  readonly fault = signal<Fault & { turn: number }>();
  readonly #game: LiveGame;
  readonly #program: Program;
  /** Rises with each report. */
  readonly #news = signal(0);
  readonly #stopWatching: () => void;
  #run?: Run;
  #era?: number;
  #hasParted = false;

  /** `isAllowed` says whether the match is one that the bot may play. */
  constructor(player: Player, program: Program, isAllowed: () => boolean) {
    this.#game = player.game;
    this.#program = program;
    this.#stopWatching = effect(() => {
      this.#news.value;
      const seat = isAllowed() ? this.#game.match.seats.indexOf(SCRIPT_SEAT) : -1;
      const isWatched = player.isWatched.value;
      untracked(() => this.#update(seat, isWatched));
    });
  }

  destroy(): void {
    this.#stopWatching();
    this.#abandon();
  }

  #update(seat: number, isWatched: boolean): void {
    const { match, era } = this.#game;
    if (era !== this.#era) {
      this.#era = era;
      this.#hasParted = false;
      this.fault.value = undefined;
      this.#abandon();
    }
    if (seat < 0 || (!isWatched && !this.#run?.hasEnded)) this.#abandon();
    else if (match.guestsAwaited().includes(seat)) this.#play(this.#run ?? this.#start(seat));
  }

  #play(run: Run): void {
    const { match } = this.#game;
    const turn = match.turns;
    const played = run.moves.get(turn);
    run.moves.delete(turn);
    if (!played && !run.hasEnded) return;
    const move = played ? played.input === match.guestInput(run.seat) && played.move : run.breakdown;
    if (move) {
      this.#game.extend(() => match.offerMove(run.seat, move));
    } else if (turn === run.from) {
      // No turn has been played since the record, so nothing but the bot can have changed the game.
      run.moves.clear();
      this.#breakDown(run, "crash", "It was stopped, since its sandbox played another game.");
    } else {
      // The opponents may have parted for remembering different things. Forgetting, on both sides, ends that.
      if (!this.#hasParted) this.#game.clearMemories();
      this.#hasParted = true;
      this.#start(run.seat);
    }
  }

  #start(seat: number): Run {
    this.#abandon();
    this.fault.value = undefined;
    const { match } = this.#game;
    const order = { ...this.#program, seat, snapshot: match.snapshot(), recalls: !this.#hasParted };
    const sandbox = new Sandbox(order, {
      onReport: (report) => this.#receive(run, report),
      onBreakdown: (failure, message) => this.#breakDown(run, failure, message),
    });
    const from = match.turns;
    const run: Run = { sandbox, seat, from, last: from - 1, moves: new Map(), textLength: 0, hasEnded: false };
    this.#run = run;
    return run;
  }

  #abandon(): void {
    this.#run?.sandbox.close();
    this.#run = undefined;
  }

  #receive(run: Run, report: Report): void {
    if (report.kind === "thinking") return;
    if (report.kind === "ended") {
      run.hasEnded = true;
      this.fault.value = report.fault && { ...report.fault, turn: run.last };
    } else {
      run.textLength += report.input.length + (report.move.answer?.length ?? 0);
      if (run.textLength > MAX_TEXT_LENGTH) {
        this.#breakDown(run, "overflow", "Its inputs and answers came to more than 8 MB in one game.");
        return;
      }
      run.moves.set(report.turn, report);
      run.last = report.turn;
    }
    this.#news.value++;
  }

  #breakDown(run: Run, failure: GuestMove["failure"], message: string): void {
    run.sandbox.close();
    run.hasEnded = true;
    run.breakdown = { answer: "", failure, log: `${message}\n` };
    this.fault.value = { message, turn: run.last + 1 };
    this.#news.value++;
  }
}
