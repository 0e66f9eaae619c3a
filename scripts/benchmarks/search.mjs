// Simulated turns a second on one thread: natively at each instruction set, in Chromium, and for a peer if one is given.
import { execSync } from "node:child_process";
import { cpus } from "node:os";
import { buildWasm, WASM_FOLDER } from "../lib/build.mjs";
import { outputOf } from "../lib/commands.mjs";
import { openEnginePage } from "../lib/engine-page.mjs";
import { buildCommand, quantile } from "../lib/measures.mjs";

/** As many as `pitlane bench` takes by default. */
const GAMES = 8;
/** All take turns so many times, since a shared machine's speed drifts. */
const ROUNDS = 5;

/** @typedef {[name: string, turnsASecond: number]} Reading */

/**
 * @param {string} command
 * @param {string[]} flags
 * @returns {Reading[]} none if the processor lacks that instruction set
 */
function measureNatively(command, flags) {
  const output = outputOf(command, ["bench", "racing", "--json", ...flags]);
  if (!output) return [];
  const { simd, turns_per_second } = JSON.parse(output);
  return [[simd, turns_per_second]];
}

/** @returns {Promise<Reading>} */
async function measureInChromium() {
  const { browser, page } = await openEnginePage();
  const measure = async ({ folder, games }) => {
    const engine = await import(`./${folder}/pitlane.js`);
    await engine.default({ module_or_path: `./${folder}/pitlane_bg.wasm` });
    return engine.benchmark("racing", games);
  };
  const speed = await page.evaluate(measure, { folder: WASM_FOLDER, games: GAMES });
  await browser.close();
  return [`Chromium ${browser.version()}`, speed];
}

/**
 * `PITLANE_PEER` is any command that prints another bot's simulated turns a second, so that a ratio comes from one run.
 * @returns {Reading[]}
 */
function measurePeer() {
  const command = process.env.PITLANE_PEER;
  return command ? [["peer", Number(execSync(command, { encoding: "utf8" }))]] : [];
}

export async function benchmarkSearch() {
  buildWasm();
  const command = buildCommand();
  /** @type {Map<string, number[]>} */
  const speeds = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    const native = [[], ["--simd", "avx2"]].flatMap((flags) => measureNatively(command, flags));
    for (const [name, speed] of new Map([...native, await measureInChromium(), ...measurePeer()])) {
      speeds.set(name, [...(speeds.get(name) ?? []), speed]);
    }
  }

  const peer = quantile(speeds.get("peer") ?? [], 0.5);
  console.log(`\nMillions of simulated turns a second on one core of ${cpus()[0].model}: median, least and most`);
  for (const [name, readings] of speeds) {
    const median = quantile(readings, 0.5);
    const figures = [median, Math.min(...readings), Math.max(...readings)].map((speed) => (speed / 1e6).toFixed(1));
    const ratio = peer ? [`${(median / peer).toFixed(1)}x`] : [];
    console.log(name.padEnd(24) + [...figures, ...ratio].map((figure) => figure.padStart(8)).join(""));
  }
}
