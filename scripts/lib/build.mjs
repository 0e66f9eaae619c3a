// Builds the wasm modules into pkg/wasm/, the package into pkg/ and the site into dist/.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { copyBundles } from "./bundles.mjs";
import { npx, outputOf, root, run } from "./commands.mjs";
import { ensurePackages, ensureWasmBindgen, ensureWasmTarget, WASM_TARGET } from "./tools.mjs";

/** Relative to the root of the repository. */
export const WASM_FOLDER = "pkg/wasm";
/** The module for embedded races: racing alone, without the bindings that only the playground calls. */
export const SLIM_FOLDER = `${WASM_FOLDER}/slim`;

/** Functions of like names compress better side by side. */
const SMALL = ["-Os", "--reorder-functions-by-name"];
const BINDINGS = ["pitlane.js", "pitlane.d.ts", "pitlane_bg.wasm"];

/**
 * @param {string} folder
 * @param {string} profile
 * @param {string[]} features cargo's flags
 * @param {...string} optimisation wasm-opt's flags
 */
function buildModule(folder, profile, features, ...optimisation) {
  // Cargo silently drops LTO from a library that is also built as an rlib, so ask for the cdylib alone.
  const build = ["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", profile];
  run("cargo", [...build, ...features]);
  if (folder === WASM_FOLDER) copyBundles(build, folder);

  const { target_directory } = JSON.parse(outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const compiled = join(target_directory, WASM_TARGET, profile === "dev" ? "debug" : profile, "pitlane.wasm");
  run(ensureWasmBindgen(), [
    compiled,
    "--target",
    "web",
    "--out-dir",
    folder,
    "--out-name",
    "pitlane",
    "--omit-default-module-path",
  ]);

  const bound = `${folder}/pitlane_bg.wasm`;
  if (optimisation.length > 0) npx("wasm-opt", bound, ...optimisation, "--enable-simd", "--output", bound);
}

/** @param {{ dev?: boolean }} [options] `dev` is one quick, incremental build, which stands in for both modules */
export function buildWasm({ dev = false } = {}) {
  ensureWasmTarget();
  ensurePackages();
  if (dev) {
    buildModule(WASM_FOLDER, "dev", []);
    for (const file of BINDINGS) cpSync(join(root, WASM_FOLDER, file), join(root, SLIM_FOLDER, file));
  } else {
    buildModule(WASM_FOLDER, "release", [], "-O3");
    buildModule(SLIM_FOLDER, "slim", ["--no-default-features", "--features", "full"], ...SMALL);
  }
}

export function buildSite() {
  buildWasm();
  npx("vite", "build");
  npx("tsc", "--project", "tsconfig.package.json");
}
