import { batch, computed, type Signal, signal } from "@preact/signals";
import { messageOf } from "../core/errors.ts";
import type { Picture } from "../core/stage.ts";
import { describeTrial, type Setup, TrialRun } from "../core/wasm.ts";
import type { TrialOrder } from "./trial.worker.ts";
import TrialWorker from "./trial.worker.ts?worker&inline";

/** The parameters shown without asking. */
export const FEATURED = ["population", "mutation_rate", "crossover"];

/** The parameters that were changed, by key. */
type Changes = Record<string, string>;

/** In turns a lap. */
export interface LapTimes {
  best: number;
  mean: number;
}

/** One pod's whole race, evolved in a worker faster than anyone could follow, and then shown at a human pace. */
export class TimeTrial {
  readonly #changes: Signal<Changes>;
  readonly fields = computed(() => describeTrial(assignments(this.#changes.value)));
  /** By generation, as far as the worker has come. */
  readonly times = signal<LapTimes[]>([]);
  /** The same for the run before this one, if that had the same track and rules. */
  readonly earlier = signal<LapTimes[]>([]);
  /** The generation to show, once it has come. */
  readonly wanted = signal(0);
  readonly shown = computed(() => Math.max(0, Math.min(this.wanted.value, this.times.value.length - 1)));
  readonly isPlaying = signal(false);
  readonly isEvolving = signal(false);
  readonly failure = signal<string>();
  readonly #run = signal<TrialRun>();
  readonly #engine: WebAssembly.Module;
  #setup?: Setup;
  #worker?: Worker;
  #isEmpty = computed(() => this.times.value.length === 0);

  constructor(engine: WebAssembly.Module, changes: Signal<Changes>) {
    this.#engine = engine;
    this.#changes = changes;
  }

  /** For `Stage.paint`, or a player's interlude. */
  readonly picture: Picture = (painter) => {
    this.#isEmpty.value;
    const run = this.#run.value;
    if (run) painter.paintFrame(run.frame(this.shown.value));
  };

  /** Evolves on a setup's track, with its rules. Its seed gives the first plans. */
  start(setup: Setup): void {
    const course = (of?: Setup) => JSON.stringify([of?.map, of?.options]);
    batch(() => {
      if (course(setup) !== course(this.#setup)) this.earlier.value = [];
      else if (!this.isEvolving.value) this.earlier.value = this.times.value;
      this.close();
      this.#setup = setup;
      try {
        this.#evolve(setup);
      } catch (error) {
        this.failure.value = messageOf(error);
      }
    });
  }

  /** Evolves again from the same first plans. A refused value throws, and changes nothing. */
  setParameter(key: string, value: string): void {
    this.#changes.value = checkChanges({ ...this.#changes.value, [key]: value });
    if (this.#setup) this.start(this.#setup);
  }

  /** Ends the evolution where it is. What it has found can still be looked through. */
  stop(): void {
    this.#endWorker();
    this.isPlaying.value = false;
  }

  /** Stops, and frees what was found. */
  close(): void {
    const run = this.#run.value;
    batch(() => {
      this.stop();
      this.#run.value = this.failure.value = undefined;
      this.times.value = [];
      this.wanted.value = 0;
    });
    run?.free();
  }

  #evolve(setup: Setup): void {
    const run = new TrialRun(setup);
    const worker = new TrialWorker();
    worker.onmessage = ({ data }: MessageEvent<Uint8Array | undefined>) => {
      if (!data) return this.#endWorker();
      const [best, mean] = run.accept(data);
      this.times.value = [...this.times.value, { best, mean }];
    };
    worker.onerror = ({ message = "its worker did not start; the page must allow blob: workers" }) => {
      this.stop();
      this.failure.value = messageOf(`the time trial failed: ${message}`);
    };
    const order: TrialOrder = { engine: this.#engine, setup, assignments: assignments(this.#changes.value) };
    worker.postMessage(order);
    this.#worker = worker;
    this.#run.value = run;
    this.isEvolving.value = true;
    this.isPlaying.value = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  #endWorker(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.isEvolving.value = false;
  }
}

export function checkChanges(stored: unknown): Changes {
  const changes = stored as Changes;
  describeTrial(assignments(changes));
  return changes;
}

export function assignments(changes: Changes): string[] {
  return Object.entries(changes).map(([key, value]) => `${key}=${value}`);
}
