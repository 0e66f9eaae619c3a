import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that dist/ works under any sub-path.
  base: "./",
  // A missing file is a 404, as on a static host.
  appType: "mpa",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // A classic script is the only kind of worker that starts in a sandboxed frame.
  worker: { format: "iife" },
  server: { watch: { ignored: ["**/target/**"] } },
});
