// Builds the wasm module into pkg/wasm/ and the site into dist/.
import { join } from "node:path";
import { npx, outputOf, run } from "./commands.mjs";
import { ensurePackages, ensureWasmBindgen, ensureWasmTarget, WASM_TARGET } from "./tools.mjs";

/** Relative to the root of the repository. */
export const WASM_FOLDER = "pkg/wasm";

/** @param {{ dev?: boolean }} [options] `dev` trades a little speed for a quick, incremental build */
export function buildWasm({ dev = false } = {}) {
  ensureWasmTarget();
  ensurePackages();
  const wasmBindgen = ensureWasmBindgen();

  // Cargo silently drops LTO from a library that is also built as an rlib, so ask for the cdylib alone.
  const profile = dev ? "dev" : "release";
  run("cargo", ["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile]);

  const { target_directory } = JSON.parse(outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const compiled = join(target_directory, WASM_TARGET, dev ? "debug" : "release", "pitlane.wasm");
  run(wasmBindgen, [compiled, "--target", "web", "--out-dir", WASM_FOLDER, "--out-name", "pitlane"]);

  const bound = `${WASM_FOLDER}/pitlane_bg.wasm`;
  if (!dev) npx("wasm-opt", bound, "-O3", "--enable-simd", "--output", bound);
}

export function buildSite() {
  buildWasm();
  npx("vite", "build");
}
