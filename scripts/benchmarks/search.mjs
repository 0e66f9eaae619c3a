// Simulated turns a second on one thread: natively at each instruction set, in Chromium, and for a peer if one is given.
import { execSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { chromiumLaunchOptions } from "../lib/browsers.mjs";
import { buildWasm, WASM_FOLDER } from "../lib/build.mjs";
import { outputOf, root, run } from "../lib/commands.mjs";

/** As many as `pitlane bench` takes by default. */
const GAMES = 8;

/**
 * @param {string[]} flags
 * @returns {{ simd: string, turns_per_second: number } | undefined} nothing if the processor lacks that instruction set
 */
function measureNatively(flags) {
  const output = outputOf("cargo", ["run", "--quiet", "--release", "--", "bench", "racing", "--json", ...flags]);
  return output ? JSON.parse(output) : undefined;
}

/** @returns {Promise<[string, number]>} */
async function measureInChromium() {
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch(chromiumLaunchOptions());
  const page = await browser.newPage();
  await page.route("http://localhost/", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.route("http://localhost/pitlane*", (route) =>
    route.fulfill({ path: join(root, WASM_FOLDER, new URL(route.request().url()).pathname) }),
  );
  await page.goto("http://localhost/");
  const speed = await page.evaluate(async (games) => {
    const engine = await import("./pitlane.js");
    await engine.default({ module_or_path: "./pitlane_bg.wasm" });
    return engine.benchmark("racing", games);
  }, GAMES);
  await browser.close();
  return [`Chromium ${browser.version()}`, speed];
}

export async function benchmarkSearch() {
  buildWasm();
  run("cargo", ["build", "--release"]);
  const native = [[], ["--simd", "avx2"]].flatMap((flags) => measureNatively(flags) ?? []);
  const speeds = new Map(native.map(({ simd, turns_per_second }) => [simd, turns_per_second]));
  speeds.set(...(await measureInChromium()));

  // Any command that prints another bot's simulated turns a second, so that a ratio comes from one run.
  const peerCommand = process.env.PITLANE_PEER;
  const peer = peerCommand ? Number(execSync(peerCommand, { encoding: "utf8" })) : undefined;
  if (peer) speeds.set("peer", peer);

  console.log(`\nMillions of simulated turns a second, on one core of ${cpus()[0].model}`);
  for (const [name, speed] of speeds) {
    const ratio = peer ? `${(speed / peer).toFixed(1).padStart(7)}x` : "";
    console.log(`${name.padEnd(24)}${(speed / 1e6).toFixed(1).padStart(7)}${ratio}`);
  }
}
