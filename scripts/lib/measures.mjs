// What several benchmarks measure alike.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { outputOf, run } from "./commands.mjs";

/** @type {(values: number[], share: number) => number} */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @returns {string} the path of the command, built for release */
export function buildCommand() {
  run("cargo", ["build", "--release"]);
  const { target_directory } = JSON.parse(outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  return join(target_directory, "release", "pitlane");
}

/**
 * The time of each of a program's turns but the first in a race against the rookie, and whether it made a fault.
 * @param {string} command
 * @param {string} program with its arguments, quoted as for a shell
 * @param {number} seed
 * @param {string[]} [flags]
 * @returns {{ ms: number[], failed: boolean }}
 */
export function timeProgram(command, program, seed, flags = []) {
  const folder = mkdtempSync(join(tmpdir(), "pitlane-"));
  const replay = join(folder, "replay.json");
  const call = ["play", "racing", `cmd:${program}`, "rookie", "--seed", String(seed), "--replay", replay, "--json"];
  const { errors } = JSON.parse(execFileSync(command, [...call, ...flags], { encoding: "utf8" }));
  const { turns } = JSON.parse(readFileSync(replay, "utf8"));
  rmSync(folder, { recursive: true });
  return { ms: turns.slice(1).map(({ moves }) => moves[0].ms), failed: errors[0] > 0 };
}
