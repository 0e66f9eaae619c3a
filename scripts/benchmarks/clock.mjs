// How closely each search keeps to `ms=N`: natively over pipes, and in Chromium through the package.
import { buildSite } from "../lib/build.mjs";
import { openEnginePage } from "../lib/engine-page.mjs";
import { buildCommand, quantile, timeProgram } from "../lib/measures.mjs";

const BOTS = ["champion", "magus", "jeff06", "annealer", "owl", "smitsimax"];
const BUDGET_MS = 10;
const SEEDS = [1, 2, 3, 4];

/** @type {(place: string, bot: string, times: number[]) => void} */
function report(place, bot, times) {
  const [median, slow, slowest] = [0.5, 0.99, 1].map((share) => (quantile(times, share) - BUDGET_MS).toFixed(2));
  const spread = `median ${median}, 99th percentile ${slow}, most ${slowest}`;
  console.log(`${place.padEnd(10)}${bot.padEnd(11)}${spread}, over ${times.length} turns`);
}

/** @type {(page: import("@playwright/test").Page, seat: string) => Promise<number[]>} */
function timeInPage(page, seat) {
  const timeTurns = async ({ seat, seeds }) => {
    const { start } = await import("./pkg/pitlane.js");
    const times = [];
    for (const seed of seeds) {
      const game = await start({ game: "racing", seats: [seat, "rookie"], seed });
      while (!game.result) {
        const began = performance.now();
        game.step();
        times.push(performance.now() - began);
      }
      game.free();
    }
    return times;
  };
  return page.evaluate(timeTurns, { seat, seeds: SEEDS });
}

export async function benchmarkClock() {
  buildSite();
  const command = buildCommand();
  console.log(`\nMilliseconds by which a turn outlasts ms=${BUDGET_MS}`);
  for (const bot of BOTS) {
    const program = `"${command}" bot racing ${bot}:ms=${BUDGET_MS}`;
    const times = SEEDS.flatMap((seed) => timeProgram(command, program, seed).ms);
    report("Native", bot, times);
  }
  const { browser, page } = await openEnginePage();
  for (const bot of BOTS) report("Chromium", bot, await timeInPage(page, `${bot}:ms=${BUDGET_MS}`));
  await browser.close();
}
