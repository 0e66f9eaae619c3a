import { expose } from "comlink";
import { initSync, type Pace, reportPanics, type Setup, soloPace } from "../core/wasm.ts";

/** Quick runs are reported together, about this often. */
const REPORT_MS = 100;

const service = {
  load(module: WebAssembly.Module): void {
    initSync({ module });
    reportPanics();
  },

  /** The first seat's pace alone, for one or more of the seeds in `from..to`, in order. */
  run(setup: Setup, from: number, to: number): (Pace | undefined)[] {
    const paces = [];
    const deadline = performance.now() + REPORT_MS;
    do paces.push(soloPace({ ...setup, seed: String(from + paces.length) }));
    while (from + paces.length < to && performance.now() < deadline);
    return paces;
  },
};

export type SoloService = typeof service;

expose(service);
