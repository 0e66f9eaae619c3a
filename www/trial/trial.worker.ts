import { initSync, reportPanics, type Setup, TrialRun } from "../core/wasm.ts";

export interface TrialOrder {
  engine: WebAssembly.Module;
  setup: Setup;
  assignments: string[];
}

// One trial for each worker: the page stops a trial by ending its worker.
self.onmessage = ({ data: { engine, setup, assignments } }: MessageEvent<TrialOrder>) => {
  initSync({ module: engine });
  reportPanics();
  new TrialRun(setup).evolve(assignments, (generation: Uint8Array) => postMessage(generation));
  postMessage(undefined);
};
