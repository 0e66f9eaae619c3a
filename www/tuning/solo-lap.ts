import { wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";
import type { Pace, Setup } from "../core/wasm.ts";
import type { SoloService } from "./solo.worker.ts";
import SoloWorker from "./solo.worker.ts?worker&inline";

/** Every setting gets the same seeds, from 0. */
const RUNS = 32;
/** A slow bot gets fewer runs than that. */
const LONGEST_MS = 2000;
/** A slider that is still moving starts no worker. */
const SETTLE_MS = 80;

export interface SoloLap {
  /** The mean. Undefined if in some run the bot got nowhere. */
  pace?: Pace;
  runs: number;
  /** Whether it is of earlier settings, until the first runs of these come in. */
  isStale?: boolean;
  failure?: string;
}

/** The first seat's lap time with the track to itself, timed in a worker and refined as runs come in. */
export function useSoloLap(engine: WebAssembly.Module, setup: Setup | undefined): SoloLap | undefined {
  const key = setup && JSON.stringify([setup.game, setup.seats[0], setup.options, setup.map]);
  const [latest, setLatest] = useState<{ key?: string; lap: SoloLap }>();
  useEffect(() => {
    if (!setup) return setLatest(undefined);
    let worker: Worker | undefined;
    const timer = setTimeout(async () => {
      worker = new SoloWorker();
      const fail = (error: unknown) => setLatest({ key, lap: { runs: 0, failure: messageOf(error) } });
      worker.onerror = () => fail("laps cannot be timed: the page must allow blob: workers");
      await measure(worker, engine, setup, (lap) => setLatest({ key, lap })).catch(fail);
      worker.terminate();
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [engine, key]);
  return setup && latest && { ...latest.lap, isStale: latest.key !== key };
}

async function measure(worker: Worker, engine: WebAssembly.Module, setup: Setup, report: (lap: SoloLap) => void) {
  const service = wrap<SoloService>(worker);
  await service.load(engine);
  const paces: (Pace | undefined)[] = [];
  for (let spent = 0; paces.length < RUNS && spent < LONGEST_MS;) {
    // A hidden tab has no frames, so the work waits there.
    if (document.hidden) await new Promise(requestAnimationFrame);
    const started = performance.now();
    paces.push(...(await service.run(setup, paces.length, RUNS)));
    spent += performance.now() - started;
    report({ pace: mean(paces), runs: paces.length });
  }
}

function mean(paces: (Pace | undefined)[]): Pace | undefined {
  if (!paces.every((pace) => pace !== undefined)) return undefined;
  const value = paces.reduce((sum, pace) => sum + pace.value, 0) / paces.length;
  return { ...paces[0], value, estimated: paces.some(({ estimated }) => estimated) };
}
