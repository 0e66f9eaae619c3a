// The playground in Chromium, with both seats searching and every layer on: arrival, frames, scrubbing and memory.
import { cpus } from "node:os";
import { chromiumLaunchOptions } from "../lib/browsers.mjs";
import { buildSite } from "../lib/build.mjs";
import { root } from "../lib/commands.mjs";
import { quantile } from "../lib/measures.mjs";

const FRAME_MS = 16.7;
/** The counter shows 1 no sooner than this after the pods begin to move. */
const TURN_MS = 125;
const ARRIVALS = 5;
const WATCH_MS = 15_000;
const SCRUBS = 300;
const RACES = 50;
const VIEWPORT = { width: 1440, height: 900 };
/** Only an isolated page may ask how much memory it and its workers hold. */
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Browser} Browser */

/** @type {(name: string, figure: string) => void} */
const report = (name, figure) => console.log(`${name.padEnd(36)}${figure}`);

/** @type {(name: string, times: number[]) => void} */
function reportFrames(name, times) {
  const share = (100 * times.filter((ms) => ms <= FRAME_MS).length) / times.length;
  const [median, slow, slowest] = [0.5, 0.99, 1].map((part) => quantile(times, part).toFixed(1));
  const spread = `median ${median} ms, 99th percentile ${slow}, slowest ${slowest}`;
  report(name, `${share.toFixed(1)}% of ${times.length} within ${FRAME_MS} ms; ${spread}`);
}

/**
 * From navigation, with an empty cache, to the first moving frame.
 * @type {(browser: Browser, url: string) => Promise<number>}
 */
async function timeArrival(browser, url) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(() => {
    window.arrival = new Promise((resolve) => {
      const hasMoved = () => /[1-9]/.test(document.querySelector(".turn-count")?.textContent ?? "");
      const watch = () => (hasMoved() ? resolve(performance.now()) : requestAnimationFrame(watch));
      watch();
    });
  });
  await page.goto(url);
  const ms = await page.evaluate(() => window.arrival);
  await page.close();
  return ms - TURN_MS;
}

/**
 * All that the main thread did from the start of each frame to that of the next, from the browser's own trace.
 * @type {(browser: Browser, page: Page, name: string, action: () => Promise<unknown>) => Promise<void>}
 */
async function traceFrames(browser, page, name, action) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const callbacks = traceEvents.filter((event) => event.name === "FireAnimationFrame").sort((a, b) => a.ts - b.ts);
  const [{ pid, tid }] = callbacks;
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
  const frames = [];
  let next = 0;
  for (const { ts, dur = 0, tdur = 0 } of tasks.sort((a, b) => a.ts - b.ts)) {
    if (callbacks[next]?.ts <= ts + dur) frames.push({ elapsed: 0, processor: 0 });
    while (callbacks[next]?.ts <= ts + dur) next++;
    const frame = frames.at(-1);
    if (!frame) continue;
    frame.elapsed += dur / 1000;
    frame.processor += tdur / 1000;
  }
  for (const clock of ["elapsed", "processor"])
    reportFrames(
      `${name}, ${clock} time`,
      frames.map((frame) => frame[clock]),
    );
}

/**
 * Moves the timeline to a far turn on every frame, and counts how often the next frame shows it.
 * @type {(page: Page) => Promise<number>}
 */
function scrub(page) {
  return page.evaluate(async (scrubs) => {
    const slider = document.querySelector(".timeline input");
    const afterFrame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    let shown = 0;
    for (let count = 0; count < scrubs; count++) {
      const turn = (count * 37) % Number(slider.max);
      slider.value = turn;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await afterFrame();
      if (document.querySelector(".turn-count").textContent === `turn ${turn}`) shown++;
    }
    return shown;
  }, SCRUBS);
}

/** @type {(page: Page) => Promise<void>} */
async function finishRace(page) {
  await page.waitForFunction(
    () => {
      const slider = document.querySelector(".timeline input");
      slider.value = slider.max;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      return document.querySelector(".result");
    },
    undefined,
    { polling: 50, timeout: 0 },
  );
}

/**
 * Megabytes held by the page and its workers, wasm memory included, after every tenth race.
 * @type {(page: Page) => Promise<string[]>}
 */
async function measureMemory(page) {
  const readings = [];
  for (let race = 1; race <= RACES; race++) {
    await page.getByRole("button", { name: "Next race" }).dispatchEvent("click");
    await finishRace(page);
    if (race % 10 !== 0) continue;
    await page.getByRole("button", { name: "Pause" }).click();
    const bytes = await page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes);
    readings.push((bytes / 1e6).toFixed(1));
  }
  return readings;
}

/** @type {(browser: Browser, url: string) => Promise<void>} */
async function measure(browser, url) {
  const arrivals = [];
  while (arrivals.length < ARRIVALS) arrivals.push(await timeArrival(browser, url));
  report("Arrival to the first moving frame", `${quantile(arrivals, 0.5).toFixed(0)} ms, the median of ${ARRIVALS}`);

  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(url);
  await page.locator("summary").click();
  await page.getByRole("button", { name: "Layers" }).click();
  for (const layer of await page.locator(".layers input").all()) await layer.check();
  await traceFrames(browser, page, "Playing", () => page.waitForTimeout(WATCH_MS));

  await page.getByRole("button", { name: "Pause" }).click();
  await finishRace(page);
  await traceFrames(browser, page, "Scrubbing", async () =>
    report("Scrubs shown by the next frame", `${await scrub(page)} of ${SCRUBS}`),
  );
  await finishRace(page);
  report(`MB after each ten of ${RACES} races`, (await measureMemory(page)).join(", "));
}

export async function benchmarkPage() {
  buildSite();
  const [{ chromium }, { preview }] = await Promise.all([import("@playwright/test"), import("vite")]);
  const server = await preview({ root, preview: { port: 0, headers: ISOLATION } });
  const options = chromiumLaunchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...options.args, "--enable-blink-features=ForceEagerMeasureMemory"],
  });
  console.log(
    `\nThe playground at 1440x900 in Chromium ${browser.version()}, on ${cpus().length} cores of ${cpus()[0].model}`,
  );
  try {
    await measure(browser, server.resolvedUrls.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}
