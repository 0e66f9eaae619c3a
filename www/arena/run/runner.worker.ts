import { expose } from "comlink";
import { initSync, type Played, playFixture, type Rematch, replayFixture, reportPanics } from "../../core/wasm.ts";

/** Quick games are reported together, about this often. */
const REPORT_MS = 80;

const service = {
  load(module: WebAssembly.Module): void {
    initSync({ module });
    reportPanics();
  },

  /** The journal's lines for one or more of the first fixtures, and how many more would fill a report. */
  play(fixtures: string[]): { lines: string[]; appetite: number } {
    const [lines, began] = [[] as string[], performance.now()];
    do lines.push(playFixture(fixtures[lines.length]));
    while (lines.length < fixtures.length && performance.now() < began + REPORT_MS);
    return { lines, appetite: Math.ceil((lines.length * REPORT_MS) / Math.max(performance.now() - began, 1)) };
  },

  replay: (fixture: string, { ranks, turns }: Played): Rematch =>
    replayFixture(fixture, Uint32Array.from(ranks), turns),
};

export type RunnerService = typeof service;

expose(service);
