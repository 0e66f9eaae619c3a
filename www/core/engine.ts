import { simd } from "wasm-feature-detect";
import address from "#engine/pitlane_bg.wasm?url";
import { instantiate, reportPanics } from "./wasm.ts";

let engine: Promise<WebAssembly.Module> | undefined;

/** Readies the bindings, once, and returns the compiled module for workers. A rejection says why in plain words. */
export function loadEngine(
  read: (address: string) => Promise<BufferSource> = downloadEngine,
): Promise<WebAssembly.Module> {
  engine ??= startEngine(() => read(address)).catch((error: unknown) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

async function startEngine(read: () => Promise<BufferSource>): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly turned off");
  if (!(await simd())) {
    throw new Error("This browser lacks WebAssembly SIMD. Use Chrome 111, Firefox 121, Safari 16.4 or later");
  }
  // Compiling from bytes works whichever MIME type the host gives the file.
  const module = await WebAssembly.compile(await read()).catch(
    explain("The engine is damaged, or this page's content security policy lacks 'wasm-unsafe-eval'"),
  );
  await instantiate({ module_or_path: module });
  reportPanics();
  return module;
}

export async function downloadEngine(): Promise<ArrayBuffer> {
  const response = await fetch(address).catch(
    explain(
      `The engine could not be downloaded from ${address}; on another site it needs CORS, and leave from connect-src`,
    ),
  );
  if (!response.ok) throw new Error(`The engine is missing: ${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}

function explain(summary: string): (cause: Error) => never {
  return (cause) => {
    throw new Error(`${summary} (${cause.message})`, { cause });
  };
}
