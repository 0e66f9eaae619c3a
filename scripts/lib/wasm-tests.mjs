// Runs the Rust tests that are built for wasm in headless Chromium and Firefox.
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { chromiumFlags, findDrivenBrowsers } from "./browsers.mjs";
import { root, run } from "./commands.mjs";
import { ensureWasmBindgen, ensureWasmPack, ensureWasmTarget } from "./tools.mjs";

export function testInBrowsers() {
  const { chromium, chromedriver, firefox, geckodriver } = findDrivenBrowsers();
  ensureWasmTarget();
  const wasmPack = ensureWasmPack();
  // With `--mode no-install`, wasm-pack takes the test runner from beside the wasm-bindgen on PATH.
  const PATH = dirname(ensureWasmBindgen()) + delimiter + process.env.PATH;

  const browsers = [
    {
      flags: ["--chrome", "--chromedriver", chromedriver],
      capabilities: { "goog:chromeOptions": { binary: chromium, args: chromiumFlags } },
    },
    {
      flags: ["--firefox", "--geckodriver", geckodriver],
      capabilities: { "moz:firefoxOptions": { binary: firefox } },
    },
  ];
  const capabilitiesFile = join(root, "target", "webdriver.json");
  mkdirSync(dirname(capabilitiesFile), { recursive: true });
  const env = {
    // Seconds for a whole test file. The default of 20 is too few for full games on a busy machine.
    WASM_BINDGEN_TEST_TIMEOUT: "300",
    ...process.env,
    PATH,
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilitiesFile,
  };
  for (const { flags, capabilities } of browsers) {
    writeFileSync(capabilitiesFile, JSON.stringify(capabilities));
    run(wasmPack, ["test", "--headless", "--mode", "no-install", ...flags], { env });
  }
}
