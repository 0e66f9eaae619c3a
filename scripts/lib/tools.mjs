// Installs the build tools that a fresh clone lacks, through npm, rustup and cargo only.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, npm, outputOf, root, run, which } from "./commands.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK_VERSION = "0.14.0";

/** Outside the clone, so that every clone shares what took minutes to compile. */
export const cache = join(
  process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache"),
  "pitlane",
);

/** Installs the npm packages, unless that was done since the lock file last changed. */
export function ensurePackages() {
  const changed = (/** @type {string} */ path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    npm("ci", "--include=dev", "--engine-strict", "--no-audit", "--no-fund");
  }
}

export function ensureRust() {
  if (!which("cargo")) fail("Rust is missing: there is no `cargo` on PATH. Install it from https://rustup.rs.");
}

/**
 * @param {"component" | "target"} kind
 * @param {string} name
 */
function addWithRustup(kind, name) {
  if (!which("rustup")) {
    fail(`Rust's ${name} ${kind} is missing. Install it from where you got Rust, or use https://rustup.rs.`);
  }
  run("rustup", [kind, "add", name]);
}

export function ensureWasmTarget() {
  ensureRust();
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]).trim();
  if (!existsSync(libraries)) addWithRustup("target", WASM_TARGET);
}

export function ensureLinters() {
  ensureRust();
  if (!outputOf("cargo", ["fmt", "--version"])) addWithRustup("component", "rustfmt");
  if (!outputOf("cargo", ["clippy", "--version"])) addWithRustup("component", "clippy");
}

/**
 * The path of a crate's program at one exact version: from PATH, from the cache, or else compiled into the cache.
 * @param {string} crate
 * @param {string} version
 * @param {string} program
 * @returns {string}
 */
function ensureCargoTool(crate, version, program) {
  const onPath = which(program);
  if (onPath && outputOf(onPath, ["--version"]).split(/\s/).includes(version)) return onPath;

  const home = join(cache, `${crate}-${version}`);
  const bin = join(home, "bin");
  if (!which(program, [bin])) {
    ensureRust();
    console.error(`\nCompiling ${crate} ${version} into ${home}. This takes a few minutes, once.`);
    run("cargo", ["install", "--locked", "--root", home, `${crate}@${version}`]);
  }
  return join(bin, program);
}

/**
 * The tool only reads modules built with the same version of the crate.
 * @returns {string} the path of `wasm-bindgen`
 */
export function ensureWasmBindgen() {
  const locked = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  if (!locked) fail("Cargo.lock does not list wasm-bindgen. Restore it with `git checkout Cargo.lock`.");
  return ensureCargoTool("wasm-bindgen-cli", locked[1], "wasm-bindgen");
}

/** @returns {string} the path of `wasm-pack` */
export function ensureWasmPack() {
  return ensureCargoTool("wasm-pack", WASM_PACK_VERSION, "wasm-pack");
}
