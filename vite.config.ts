import { build, defineConfig, type Plugin } from "vite";
import { chapters } from "./scripts/lib/guide.mjs";
import { published, SHARED_CONFIG } from "./scripts/lib/package.mjs";

/** The development server leaves a worker's imports unbundled, and a sandboxed frame cannot fetch them. */
const bundledWorkers: Plugin = {
  name: "bundled-workers",
  apply: "serve",
  enforce: "pre",
  async load(id) {
    const [input, query] = id.split("?");
    if (query !== "worker&url") return;
    const rolldownOptions = { input, output: { format: "iife" } };
    const { output } = await build({ configFile: false, logLevel: "error", build: { write: false, rolldownOptions } });
    for (const file of output[0].moduleIds) this.addWatchFile(file);
    return `export default URL.createObjectURL(new Blob([${JSON.stringify(output[0].code)}]));`;
  },
};

export default defineConfig({
  ...SHARED_CONFIG,
  // A missing file is a 404, as on a static host.
  appType: "mpa",
  plugins: [bundledWorkers, chapters, published],
  build: { rolldownOptions: { input: ["index.html", "guide/index.html"] } },
  server: { watch: { ignored: ["**/target/**"] } },
});
