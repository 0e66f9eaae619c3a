import { expose } from "comlink";
import { type Contents, initSync, readContents, reportPanics } from "../core/wasm.ts";

async function read(module: WebAssembly.Module, file: Blob, game: string): Promise<Contents> {
  initSync({ module });
  reportPanics();
  return readContents(await file.text(), game);
}

export type Reader = typeof read;

expose(read);
