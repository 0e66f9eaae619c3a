// `npm test [-- STAGE...]`
import { findDrivenBrowsers, findPrograms } from "./lib/browsers.mjs";
import { buildSite, buildWasm } from "./lib/build.mjs";
import { fail, npx, run } from "./lib/commands.mjs";
import { ensureLinters, ensurePackages, ensureRust, ensureWasmTarget, WASM_TARGET } from "./lib/tools.mjs";
import { testInBrowsers } from "./lib/wasm-tests.mjs";

/** @type {Record<string, () => void>} */
const STAGES = {
  lint() {
    ensureLinters();
    ensureWasmTarget();
    ensurePackages();
    npx("biome", "check", "--error-on-warnings");
    run("cargo", ["fmt", "--check"]);
    const builds = [["--all-targets"], ["--all-targets", "--target", WASM_TARGET], ["--no-default-features", "--lib"]];
    for (const build of builds) run("cargo", ["clippy", ...build, "--", "-D", "warnings"]);
  },
  types() {
    // The page's types are generated from the Rust bindings.
    buildWasm({ dev: true });
    npx("tsc");
  },
  native() {
    ensureRust();
    run("cargo", ["test"]);
  },
  browser: testInBrowsers,
  e2e() {
    buildSite();
    // Only a release build has the slim bindings, which must have all that an embedded race calls.
    npx("tsc", "--project", "tsconfig.slim.json");
    npx("playwright", "test");
  },
  dask() {
    ensureRust();
    run("cargo", ["build"]);
    run("python3", ["tests/dask/cluster.py", "target/debug/pitlane"]);
  },
  install() {
    buildSite();
    npx("playwright", "test", "--config", "tests/install");
  },
};
/** Stages that run only when they are named. */
const OPTIONAL = ["dask", "install"];

const allowed = Object.keys(STAGES);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : allowed.filter((stage) => !OPTIONAL.includes(stage));
const unknown = chosen.find((stage) => !allowed.includes(stage));
if (unknown) fail(`There is no stage "${unknown}". The stages are ${allowed.join(", ")}.`);

// A missing browser is reported now, not after minutes of building.
if (chosen.includes("browser")) findDrivenBrowsers();
if (chosen.includes("e2e")) findPrograms(["Chromium", "Firefox"]);
if (chosen.includes("install")) findPrograms(["Chromium"]);

const passed = chosen.map((stage) => {
  const start = performance.now();
  STAGES[stage]();
  return `${stage} (${Math.round((performance.now() - start) / 1000)} s)`;
});
console.log(`\nPassed: ${passed.join(", ")}`);
