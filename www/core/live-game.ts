import { batch, signal } from "@preact/signals";
import { messageOf } from "./errors.ts";
import { Thinker } from "./thinker.ts";
import { LiveMatch, type Setup } from "./wasm.ts";

/** One match after another, refereed here and thought about in workers, only as far as someone wants to look. */
export class LiveGame {
  /** Rises whenever the match changes. */
  readonly #revision = signal(0);
  /** Why play has stopped, if a worker failed. */
  readonly failure = signal<string>();
  readonly #engine: WebAssembly.Module;
  readonly #thinkers: Thinker[] = [];
  #match: LiveMatch;
  #wanted = { from: 0, to: -1 };
  /** Rises whenever the answers being waited for become stale. */
  #era = 0;
  #working = false;

  constructor(engine: WebAssembly.Module, start: Setup | LiveMatch) {
    this.#engine = engine;
    this.#match = start instanceof LiveMatch ? start : new LiveMatch(start);
  }

  /** Reading this subscribes to every change. Do not keep it: the next `replace` frees it. */
  get match(): LiveMatch {
    this.#revision.value;
    return this.#match;
  }

  /** Rises whenever the match is replaced or rewritten, as opposed to played on. */
  get era(): number {
    return this.#era;
  }

  /** Takes over another match, and frees the old one. */
  replace(match: LiveMatch): void {
    this.#match.free();
    this.#match = match;
    this.#wanted = { from: 0, to: 0 };
    this.#invalidate();
  }

  /** Drops what was played after `turns`, and has these seats play on. Refused seats throw, and nothing changes. */
  reseat(turns: number, seats: string[]): void {
    this.rewrite(turns, (match) => match.reseat(turns, seats));
  }

  /** Changes the match in a way that leaves only its first `turns` standing. */
  rewrite(turns: number, change: (match: LiveMatch) => void): void {
    change(this.#match);
    this.#invalidate(turns);
  }

  /** Adds to the match without undoing any of it: a guest's move, say. */
  extend(change: (match: LiveMatch) => void): void {
    change(this.#match);
    this.#revision.value++;
    void this.#work();
  }

  /** Has the bots forget their earlier plans, and go on from the record alone. */
  clearMemories(): void {
    for (const thinker of this.#thinkers) thinker.forget();
  }

  /** Has these turns played, each with its thinking at hand. */
  want(from: number, to: number): void {
    this.#wanted = { from, to };
    void this.#work();
  }

  destroy(): void {
    this.#wanted = { from: 0, to: -1 };
    this.#era++;
    for (const thinker of this.#thinkers) thinker.stop();
    this.#match.free();
  }

  #invalidate(turns?: number): void {
    this.#era++;
    for (const thinker of this.#thinkers) thinker.forget(turns);
    batch(() => {
      this.failure.value = undefined;
      this.#revision.value++;
    });
    void this.#work();
  }

  #nextTurn(): number | undefined {
    const { from, to } = this.#wanted;
    return from > to || this.failure.peek() ? undefined : this.#match.firstUndecided(from, to);
  }

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    for (let turn = this.#nextTurn(); turn !== undefined; turn = this.#nextTurn()) {
      await this.#decide(turn).catch((error: unknown) => {
        for (const thinker of this.#thinkers) thinker.stop();
        this.failure.value = messageOf(error);
      });
    }
    this.#working = false;
  }

  async #decide(turn: number): Promise<void> {
    const era = this.#era;
    const asked = Array.from(this.#match.botsAsked(turn), (seat) => this.#thinker(seat).decide(this.#match, turn));
    const decisions = (await Promise.all(asked)).filter((decision) => decision !== undefined);
    if (era !== this.#era) return;
    this.#match.accept(turn, decisions);
    this.#revision.value++;
  }

  #thinker(seat: number): Thinker {
    this.#thinkers[seat] ??= new Thinker(this.#engine, seat);
    return this.#thinkers[seat];
  }
}
