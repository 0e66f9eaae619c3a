import { type Remote, wrap } from "comlink";
import type { ThinkerService } from "./thinker.worker.ts";
import ThinkerWorker from "./thinker.worker.ts?worker&inline";
import type { LiveMatch } from "./wasm.ts";

/** How long an unwanted search may go on. Most end within this, which spares the worker and the bot's memory. */
const GRACE_MS = 150;

interface Connection {
  worker: Worker;
  service: Remote<ThinkerService>;
}

/** One seat's worker. It takes one question at a time. */
export class Thinker {
  readonly #engine: WebAssembly.Module;
  readonly #seat: number;
  #connection?: Connection;
  /** How many turns the worker's mirror shares with the match. Undefined if it holds another game, or none. */
  #known?: number;
  #search?: { abandon: () => void; deadline?: number };

  constructor(engine: WebAssembly.Module, seat: number) {
    this.#engine = engine;
    this.#seat = seat;
  }

  /** The seat's decision on a turn, for `LiveMatch.accept`. Undefined if the search had to be stopped. */
  decide(match: Pick<LiveMatch, "question" | "turns">, turn: number): Promise<Uint8Array | undefined> {
    this.#connection ??= this.#connect();
    const { worker, service } = this.#connection;
    const question = match.question(this.#known, turn, this.#seat);
    this.#known = match.turns;
    return new Promise<Uint8Array | undefined>((resolve, reject) => {
      this.#search = { abandon: () => resolve(undefined) };
      worker.onerror = () => reject(new Error("its worker did not start; the page must allow blob: workers"));
      service.answer(question).then(resolve, reject);
    })
      .catch((cause: Error) => {
        this.stop();
        throw new Error(`seat ${this.#seat + 1} cannot think: ${cause.message}`, { cause });
      })
      .finally(() => {
        clearTimeout(this.#search?.deadline);
        this.#search = undefined;
      });
  }

  /** Notes that only the first `turns` still stand, or with no argument that the game is another. */
  forget(turns?: number): void {
    this.#known = turns === undefined || this.#known === undefined ? undefined : Math.min(this.#known, turns);
    if (this.#search) this.#search.deadline ??= setTimeout(() => this.stop(), GRACE_MS);
  }

  /** Ends the worker, even in mid-search. The next question starts another. */
  stop(): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
    this.#known = undefined;
    this.#search?.abandon();
  }

  #connect(): Connection {
    const worker = new ThinkerWorker();
    const service = wrap<ThinkerService>(worker);
    // Messages arrive in order, so questions need not wait for this.
    void service.load(this.#engine);
    return { worker, service };
  }
}
