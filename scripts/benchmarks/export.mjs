// An exported bot: its size, its speed beside the same bot in the tree, and its timeouts with and without -O.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { outputOf, run } from "../lib/commands.mjs";

const BOT = "champion";
const GAMES = Number(process.env.PITLANE_GAMES ?? 20);
/** A turn's budget while speed is measured: enough that reading and writing take no time worth counting. */
const PLANS = 200_000;

/**
 * @param {string} folder
 * @param {string} command
 */
function exporter(folder, command) {
  /**
   * @param {string} name
   * @param {string} seat
   * @param {string[]} flags rustc's
   */
  return (name, seat, flags) => {
    const [source, program] = [join(folder, `${name}.rs`), join(folder, name)];
    writeFileSync(source, outputOf(command, ["export", "racing", seat]));
    run("rustc", [...flags, "--edition", "2021", "-o", program, source]);
    return program;
  };
}

/**
 * The time of each of a program's turns in a game against the rookie, and whether it made a fault.
 * @param {string} command
 * @param {string} program
 * @param {number} seed
 * @param {string[]} [flags]
 * @returns {{ ms: number[], failed: boolean }}
 */
function play(command, program, seed, flags = []) {
  const replay = `${program}.json`;
  const call = ["play", "racing", `cmd:"${program}"`, "rookie", "--seed", String(seed), "--replay", replay, "--json"];
  const { errors } = JSON.parse(execFileSync(command, [...call, ...flags], { encoding: "utf8" }));
  const { turns } = JSON.parse(readFileSync(replay, "utf8"));
  return { ms: turns.map(({ moves }) => moves[0].ms), failed: errors[0] > 0 };
}

export async function benchmarkExport() {
  run("cargo", ["build", "--release"]);
  const { target_directory } = JSON.parse(outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const command = join(target_directory, "release", "pitlane");
  const folder = mkdtempSync(join(tmpdir(), "pitlane-"));
  const build = exporter(folder, command);
  const programs = { "with -O": build("optimised", BOT, ["-O"]), "without -O": build("plain", BOT, []) };
  const counted = build("counted", `${BOT}:plans=${PLANS}`, ["-O"]);

  console.log(`\nAn exported ${BOT} has ${readFileSync(`${counted}.rs`, "utf8").length} characters`);
  const times = [1, 2].flatMap((seed) => play(command, counted, seed, ["--turn-ms", "0"]).ms.slice(1));
  const exported = (1000 * PLANS * times.length) / times.reduce((sum, ms) => sum + ms);
  const measured = outputOf(command, ["bench", "racing", BOT, "--simd", "avx2", "--games", "2", "--json"]);
  const inTree = measured ? JSON.parse(measured).plans_per_second : Number.NaN;
  const [here, there] = [exported, inTree].map((speed) => (speed / 1e6).toFixed(1));
  console.log(`Millions of plans a second: ${here}, against ${there} in the tree with AVX2`);
  console.log(`That is ${Math.round((100 * exported) / inTree)}%`);

  for (const [name, program] of Object.entries(programs)) {
    const games = Array.from({ length: GAMES }, (_, index) => play(command, program, index + 1));
    const slowest = Math.max(...games.flatMap(({ ms }) => ms.slice(1))).toFixed(1);
    const faults = games.filter(({ failed }) => failed).length;
    console.log(`Built ${name}: ${faults} timeouts in ${GAMES} games at 75 ms. The slowest turn took ${slowest} ms`);
  }
  rmSync(folder, { recursive: true });
}
