import type { GuestMove, HostedMatch } from "../../core/wasm.ts";
import { Clock } from "./clock.ts";
import { Log } from "./log.ts";
import { type Fault, MAX_FAULT_LENGTH, MAX_OUTPUT_LENGTH, type Order, type Report } from "./protocol.ts";
import { linesOf } from "./source.ts";

type Failure = NonNullable<GuestMove["failure"]>;

/** Reading the clock costs as much as some dozens of rounds of a small loop. */
const ROUNDS_A_READING = 1000;
/** How long a late bot's loops are watched, to tell the endless one from those that it contains. */
const INQUEST_MS = 100;
/** Thrown through the bot's code to unwind it, once its game is over. */
const HALT = new Error("The game is over");

/**
 * The other end of a bot's input and output. A worker cannot wait for a message, so the match moves on inside
 * `readLine`. On turns that are already on record the bot gets the recorded input, and its answers are dropped.
 */
export class Host {
  readonly #match: HostedMatch;
  readonly #seat: number;
  readonly #report: (report: Report) => void;
  readonly #clock: Clock;
  readonly #log = new Log();
  readonly #unread: string[] = [];
  /** Lines that the referee has not taken, each with where it was printed. */
  readonly #printed: { text: string; place: Error }[] = [];
  #printedLength = 0;
  /** By line: how many calls deep each loop was that ran after time was up. */
  readonly #lateLoops = new Map<number, number>();
  #turn = -1;
  #linesDue = 0;
  /** How long the answer took, once it is complete. */
  #answerMs?: number;
  #isOver = false;

  constructor(match: HostedMatch, { seat, turnMs }: Order, report: (report: Report) => void) {
    this.#match = match;
    this.#seat = seat;
    this.#report = report;
    this.#clock = new Clock(turnMs);
    this.#nextTurn();
  }

  readLine(): string {
    while (!this.#isOver && this.#unread.length === 0) {
      if (this.#answerMs !== undefined) this.#endTurn();
      else this.fail("timeout", `It read past the end of this turn's input, ${this.#progress}.`, new Error());
    }
    this.#haltIfOver();
    return this.#unread.shift() as string;
  }

  print(text: string): void {
    const place = new Error();
    this.#printedLength += text.length + 1;
    if (this.#printedLength > MAX_OUTPUT_LENGTH) {
      this.#lose("overflow", "It printed more than 64 kB. Use console.error for all but the answer.", place);
    }
    if (this.#clock.overdueMs > 0) this.#failLate(place);
    this.#haltIfOver();
    for (const line of text.split("\n")) this.#printed.push({ text: line, place });
    this.#noteAnswer();
  }

  log(text: string): void {
    this.#haltIfOver();
    this.#log.addLine(text);
  }

  /** See `LoopCheck`. */
  checkLoop(line: number): number {
    const { overdueMs } = this.#clock;
    if (overdueMs > 0 && !this.#lateLoops.has(line)) this.#lateLoops.set(line, linesOf(new Error()).length);
    if (overdueMs > INQUEST_MS) this.#failLate(line);
    this.#haltIfOver();
    return overdueMs > 0 ? 1 : ROUNDS_A_READING;
  }

  /** Ends the game as a loss. An answer that is already complete still counts. `place` is a line, or leads to one. */
  fail(failure: Failure, message: string, place?: number | Error): void {
    if (!this.#isOver && this.#answerMs !== undefined) this.#endTurn();
    this.#lose(failure, message, place);
  }

  get #progress(): string {
    return `with ${this.#printed.length} of ${this.#linesDue} answer lines printed`;
  }

  #haltIfOver(): void {
    if (this.#isOver) throw HALT;
  }

  /** Blames the outermost loop that is still going round: the others end, or it would not. */
  #failLate(place: number | Error): void {
    const [outermost] = [...this.#lateLoops].sort(([a, depthOfA], [b, depthOfB]) => depthOfA - depthOfB || a - b);
    const cause = outermost ? "This loop was still running" : "This answer came";
    const timing = `after ${Math.round(this.#clock.elapsedMs)} ms. The limit is ${this.#clock.limitMs} ms.`;
    this.fail("timeout", `${cause} ${timing}`, outermost?.[0] ?? place);
  }

  #lose(failure: Failure, cause: string, place?: number | Error): void {
    if (this.#isOver) return;
    const line = typeof place === "number" ? place : linesOf(place)[0];
    const message = cause.slice(0, MAX_FAULT_LENGTH);
    this.#log.addLine(line ? `Line ${line}: ${message}` : message);
    this.#send({ answer: "", failure, log: this.#log.take(), ms: this.#clock.elapsedMs });
    this.#end({ message, line });
  }

  #noteAnswer(): void {
    if (this.#printed.length >= this.#linesDue) this.#answerMs ??= this.#clock.lap();
  }

  #endTurn(): void {
    this.#clock.excuse(() => {
      const lines = this.#printed.splice(0, this.#linesDue);
      const answer = lines.map(({ text }) => `${text}\n`).join("");
      const move = { answer, log: this.#log.take(), ms: this.#answerMs };
      this.#printedLength -= answer.length;
      this.#answerMs = undefined;
      if (this.#turn === this.#match.turns) {
        this.#send(move);
        this.#match.offer(this.#seat, move);
        this.#match.advance();
      }
      const outcome = this.#match.outcome();
      if (!outcome?.errors[this.#seat]) return this.#nextTurn();
      // The referee quotes the wrong line, or the start of a long one.
      const reason = outcome.reasons[this.#seat];
      const wrong = lines.find(({ text }) => reason.includes(JSON.stringify(text.slice(0, 60)))) ?? lines[0];
      this.#end({ message: `It ${reason}.`.slice(0, MAX_FAULT_LENGTH), line: linesOf(wrong.place)[0] });
    });
  }

  /** Goes on to the next turn on which the bot is asked. */
  #nextTurn(): void {
    for (this.#turn++; this.#turn < this.#match.turns || !this.#match.outcome(); this.#turn++) {
      const input = this.#match.input(this.#turn, this.#seat);
      if (input !== undefined) {
        this.#unread.push(...input.split("\n").slice(0, -1));
        this.#linesDue = this.#match.answerLines(this.#turn, this.#seat) ?? 0;
        this.#noteAnswer();
        this.#report({ kind: "thinking" });
        return;
      }
      if (this.#turn === this.#match.turns) this.#match.advance();
    }
    this.#end();
  }

  #send(move: GuestMove): void {
    const turn = this.#match.turns;
    this.#report({ kind: "played", turn, input: this.#match.input(turn, this.#seat) ?? "", move });
  }

  #end(fault?: Fault): void {
    this.#isOver = true;
    this.#report({ kind: "ended", fault });
  }
}
