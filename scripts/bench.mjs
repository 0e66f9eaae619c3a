// `npm run bench [-- BENCHMARK...]`
import { benchmarkArena } from "./benchmarks/arena.mjs";
import { benchmarkArenaPage } from "./benchmarks/arena-page.mjs";
import { benchmarkClock } from "./benchmarks/clock.mjs";
import { benchmarkExport } from "./benchmarks/export.mjs";
import { benchmarkPage } from "./benchmarks/page.mjs";
import { benchmarkSearch, WORKLOADS } from "./benchmarks/search.mjs";
import { fail, run } from "./lib/commands.mjs";

/** @type {Record<string, () => Promise<void>>} */
const BENCHMARKS = {
  ...Object.fromEntries(Object.keys(WORKLOADS).map((name) => [name, () => benchmarkSearch(name)])),
  substeps: async () => run("cargo", ["run", "--release", "--example", "substeps"]),
  clock: benchmarkClock,
  arena: benchmarkArena,
  export: benchmarkExport,
  page: benchmarkPage,
  "arena-page": benchmarkArenaPage,
};

const allowed = Object.keys(BENCHMARKS);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : allowed;
const unknown = chosen.find((name) => !allowed.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". The benchmarks are ${allowed.join(", ")}.`);
for (const name of chosen) await BENCHMARKS[name]();
