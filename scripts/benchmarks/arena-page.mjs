// How fast the page plays long ladders, and how long it keeps its own thread busy meanwhile.
import { chromiumLaunchOptions } from "../lib/browsers.mjs";
import { buildSite } from "../lib/build.mjs";
import { root } from "../lib/commands.mjs";

const GAMES = 20_000;
/** A usual ladder, and the largest. */
const SIZES = [6, 32];

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {number} bots
 * @param {number} games
 * @returns {Promise<string>} a line of the table
 */
async function measureLadder(browser, address, bots, games) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const racing = Array.from({ length: bots }, (_, bot) => `rookie:drift=${bot / 8}`);
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  await page.addInitScript(
    (text) => localStorage.setItem("pitlane:arena-ladders", text),
    JSON.stringify({ version: 1, value: { racing } }),
  );
  await page.goto(address);
  await button("Arena").click();
  await button("Ladder").click();
  await page.locator(".planner summary").click();
  await page.getByRole("textbox", { name: "Games" }).fill(String(games));
  await button("Start the ladder").focus();

  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  const began = performance.now();
  await page.keyboard.press("Enter");
  // Playwright's own locators would search the whole page on its thread.
  await page.waitForFunction(
    () => document.querySelector(".board-progress")?.textContent?.startsWith("Finished"),
    null,
    { polling: 100, timeout: 0 },
  );
  const seconds = (performance.now() - began) / 1000;
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await page.close();

  const pageThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(({ pid, tid }) =>
    pageThreads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  // In processor time, which other programs do not lengthen.
  const longest = tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
  return `${bots} bots: ${Math.round(games / seconds)} games a second, longest task ${longest.toFixed(0)} ms`;
}

export async function benchmarkArenaPage() {
  buildSite();
  const [{ chromium }, { preview }] = await Promise.all([import("@playwright/test"), import("vite")]);
  const [server, browser] = await Promise.all([
    preview({ root, preview: { port: 0 } }),
    chromium.launch(chromiumLaunchOptions()),
  ]);
  console.log(`\nA ladder of ${GAMES} rookie races in Chromium ${browser.version()}`);
  for (const bots of SIZES) console.log(await measureLadder(browser, server.resolvedUrls.local[0], bots, GAMES));
  await Promise.all([browser.close(), server.close()]);
}
