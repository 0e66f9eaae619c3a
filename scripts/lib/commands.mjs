// Finds and runs other programs, from the root of the repository.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const onWindows = process.platform === "win32";

/**
 * Ends the script with a message and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in view, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const command = [program, ...args].join(" ");
  console.error(`\n$ ${command}`);
  const { status, signal, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (status !== 0) fail(`Failed (${error?.message ?? signal ?? `exit code ${status}`}): ${command}`);
}

/** @param {...string} args */
export function npm(...args) {
  // On Windows npm is a batch file, which only a shell can start.
  run("npm", args, { shell: onWindows });
}

/**
 * Runs a program from node_modules, and never fetches one.
 * @param {...string} args
 */
export function npx(...args) {
  npm("exec", "--no", "--", ...args);
}

/**
 * What a program prints, or nothing if it cannot be started.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function outputOf(program, args) {
  return spawnSync(program, args, { cwd: root, encoding: "utf8" }).stdout ?? "";
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isFile(path) {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/**
 * The full path of a program, looked for on PATH unless folders are given.
 * @param {string} name
 * @param {string[]} [folders]
 * @returns {string | undefined}
 */
export function which(name, folders = (process.env.PATH ?? "").split(delimiter)) {
  return folders.map((folder) => join(folder, onWindows ? `${name}.exe` : name)).find(isFile);
}
