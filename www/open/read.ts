import { wrap } from "comlink";
import { type Contents, type LiveMatch, ReplayLoader } from "../core/wasm.ts";
import type { Reader } from "./reader.worker.ts";
import ReaderWorker from "./reader.worker.ts?worker&inline";

/** The page gets its thread back after this long. */
const SLICE_MS = 8;

/** Reads and checks a file in a worker, which then ends and gives its memory back. */
export function read(engine: WebAssembly.Module, file: Blob, game: string): Promise<Contents> {
  const worker = new ReaderWorker();
  return new Promise<Contents>((resolve, reject) => {
    worker.onerror = () => reject(new Error("its worker did not start; the page must allow blob: workers"));
    wrap<Reader>(worker)(engine, file, game).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** Plays a replay back a little at a time. */
export async function load(setup: string, slices: string[]): Promise<LiveMatch> {
  const loader = new ReplayLoader(setup);
  try {
    let deadline = 0;
    for (const slice of slices) {
      if (performance.now() > deadline) {
        await new Promise((resume) => setTimeout(resume));
        deadline = performance.now() + SLICE_MS;
      }
      loader.add(slice);
    }
  } catch (error) {
    loader.free();
    throw error;
  }
  return loader.finish();
}
