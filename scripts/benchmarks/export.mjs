// An exported bot: its size, its speed beside the same bot in the tree, and its timeouts with and without -O.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { outputOf, run } from "../lib/commands.mjs";
import { buildCommand, timeProgram } from "../lib/measures.mjs";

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

export async function benchmarkExport() {
  const command = buildCommand();
  const folder = mkdtempSync(join(tmpdir(), "pitlane-"));
  const build = exporter(folder, command);
  const programs = { "with -O": build("optimised", BOT, ["-O"]), "without -O": build("plain", BOT, []) };
  const counted = build("counted", `${BOT}:plans=${PLANS}`, ["-O"]);

  console.log(`\nAn exported ${BOT} has ${readFileSync(`${counted}.rs`, "utf8").length} characters`);
  const times = [1, 2].flatMap((seed) => timeProgram(command, `"${counted}"`, seed, ["--turn-ms", "0"]).ms);
  const exported = (1000 * PLANS * times.length) / times.reduce((sum, ms) => sum + ms);
  const measured = outputOf(command, ["bench", "racing", BOT, "--simd", "avx2", "--games", "2", "--json"]);
  const inTree = measured ? JSON.parse(measured).plans_per_second : Number.NaN;
  const [here, there] = [exported, inTree].map((speed) => (speed / 1e6).toFixed(1));
  console.log(`Millions of plans a second: ${here}, against ${there} in the tree with AVX2`);
  console.log(`That is ${Math.round((100 * exported) / inTree)}%`);

  for (const [name, program] of Object.entries(programs)) {
    const games = Array.from({ length: GAMES }, (_, index) => timeProgram(command, `"${program}"`, index + 1));
    const slowest = Math.max(...games.flatMap(({ ms }) => ms)).toFixed(1);
    const faults = games.filter(({ failed }) => failed).length;
    console.log(`Built ${name}: ${faults} timeouts in ${GAMES} games at 75 ms. The slowest turn took ${slowest} ms`);
  }
  rmSync(folder, { recursive: true });
}
