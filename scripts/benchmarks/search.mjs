// Simulated turns a second on one thread: natively at each instruction set, in Chromium, and for a peer if one is given.
import { execSync } from "node:child_process";
import { cpus } from "node:os";
import { buildWasm, WASM_FOLDER } from "../lib/build.mjs";
import { outputOf } from "../lib/commands.mjs";
import { openEnginePage } from "../lib/engine-page.mjs";
import { buildCommand, quantile } from "../lib/measures.mjs";

/** All take turns so many times, since a shared machine's speed drifts. */
const ROUNDS = 5;

/** @typedef {{ game: string, games: number, options?: Record<string, string>, turns?: number }} Workload */
/** @typedef {[name: string, turnsASecond: number]} Reading */

/** @type {Record<string, Workload>} */
export const WORKLOADS = {
  racing: { game: "racing", games: 8 },
  bits: { game: "bits", games: 4 },
  "chips-few": { game: "chips", games: 6, options: { chips: "2", droplets: "4" }, turns: 4 },
  "chips-50": { game: "chips", games: 6, options: { chips: "3", droplets: "44" }, turns: 4 },
};

/**
 * @param {string} command
 * @param {Workload} workload
 * @param {string[]} flags
 * @returns {Reading[]} none if the processor lacks that instruction set
 */
function measureNatively(command, { game, games, options = {}, turns }, flags) {
  const settings = Object.entries(options).map(([key, value]) => `--set=${key}=${value}`);
  const limits = [`--games=${games}`, ...(turns ? [`--turns=${turns}`] : [])];
  const output = outputOf(command, ["bench", game, "--json", ...settings, ...limits, ...flags]);
  if (!output) return [];
  const { simd, turns_per_second } = JSON.parse(output);
  return [[simd, turns_per_second]];
}

/** @type {(workload: Workload) => Promise<Reading>} */
async function measureInChromium(workload) {
  const { browser, page } = await openEnginePage();
  const measure = async ({ folder, workload }) => {
    const engine = await import(`./${folder}/pitlane.js`);
    await engine.default({ module_or_path: `./${folder}/pitlane_bg.wasm` });
    return engine.benchmark(workload);
  };
  const speed = await page.evaluate(measure, { folder: WASM_FOLDER, workload });
  await browser.close();
  return [`Chromium ${browser.version()}`, speed];
}

/**
 * `PITLANE_PEER` is any command that prints another bot's simulated turns a second, so that a ratio comes from one run.
 * It finds the workload's name in `PITLANE_WORKLOAD`.
 * @param {string} name
 * @returns {Reading[]}
 */
function measurePeer(name) {
  const [command, env] = [process.env.PITLANE_PEER, { ...process.env, PITLANE_WORKLOAD: name }];
  return command ? [["peer", Number(execSync(command, { encoding: "utf8", env }))]] : [];
}

/** @type {string | undefined} the command's path, once it and the wasm have been built for all workloads */
let built;

/** @param {string} name one of `WORKLOADS` */
export async function benchmarkSearch(name) {
  if (!built) buildWasm();
  built ??= buildCommand();
  const [command, workload] = [built, WORKLOADS[name]];
  /** @type {Map<string, number[]>} */
  const speeds = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    const native = [[], ["--simd", "avx2"]].flatMap((flags) => measureNatively(command, workload, flags));
    for (const [runner, speed] of new Map([...native, await measureInChromium(workload), ...measurePeer(name)])) {
      speeds.getOrInsert(runner, []).push(speed);
    }
  }

  const peer = quantile(speeds.get("peer") ?? [], 0.5);
  console.log(`\n${name}: millions of turns a second on one core of ${cpus()[0].model}. Median, least and most`);
  for (const [runner, readings] of speeds) {
    const median = quantile(readings, 0.5);
    const figures = [median, Math.min(...readings), Math.max(...readings)].map((speed) => (speed / 1e6).toFixed(2));
    const ratio = peer ? [`${(median / peer).toFixed(1)}x`] : [];
    console.log(runner.padEnd(24) + [...figures, ...ratio].map((figure) => figure.padStart(8)).join(""));
  }
}
