import { type Hired, hire } from "./hire.ts";
import type { KeeperService, Receipt } from "./keeper.worker.ts";
import type { RunnerService } from "./runner.worker.ts";
import RunnerWorker from "./runner.worker.ts?worker&inline";

/** The most games that a worker is handed at once. */
const LONGEST_BATCH = 256;

interface PoolJob {
  engine: WebAssembly.Module;
  keeper: Hired<KeeperService>;
  workers: number;
  stop: AbortSignal;
  onStored: () => void;
}

export function hireRunner(engine: WebAssembly.Module, dismissal: AbortSignal): Hired<RunnerService> {
  return hire<RunnerService>(new RunnerWorker(), engine, dismissal);
}

/**
 * Plays the keeper's games until they end or another tab overtakes, and rejects when stopped. It waits only for
 * messages, never for a timer or a frame, so a hidden tab goes on at full speed.
 */
export async function playOut({ engine, keeper, workers, stop, onStored }: PoolJob): Promise<Receipt> {
  stop.throwIfAborted();
  const dismissal = new AbortController();
  stop.addEventListener("abort", () => dismissal.abort(stop.reason), { signal: dismissal.signal });
  const idle = Array.from({ length: workers }, () => ({ runner: hireRunner(engine, dismissal.signal), appetite: 1 }));
  const [busy, waiting, ended] = [new Set<Promise<void>>(), [] as string[], [] as string[]];

  const employ = ({ runner }: (typeof idle)[number], batch: string[]) => {
    const shift = runner((service) => service.play(batch)).then(({ lines, appetite }) => {
      ended.push(...lines);
      waiting.unshift(...batch.slice(lines.length));
      idle.push({ runner, appetite: Math.min(appetite, LONGEST_BATCH) });
      busy.delete(shift);
    });
    // A failed shift stays among the busy, and the loop meets its failure there.
    shift.catch(() => {});
    busy.add(shift);
  };

  try {
    for (;;) {
      const wanted = idle.reduce((sum, { appetite }) => sum + appetite, 0) - waiting.length;
      if (wanted > 0) waiting.push(...(await keeper((service) => service.deal(wanted))));
      // A round that the next must wait for is shared out evenly.
      for (let hand = idle.at(-1); hand && waiting.length > 0; hand = idle.at(-1)) {
        employ(hand, waiting.splice(0, Math.min(hand.appetite, Math.ceil(waiting.length / idle.length))));
        idle.pop();
      }
      if (ended.length === 0 && busy.size === 0) return "finished";
      if (ended.length === 0) await Promise.race(busy);
      stop.throwIfAborted();
      const receipt = await keeper((service) => service.record(ended.splice(0).join("")));
      stop.throwIfAborted();
      onStored();
      if (receipt !== "taken") return receipt;
    }
  } finally {
    dismissal.abort();
  }
}
