import { defineConfig } from "@playwright/test";
import { shellLaunchOptions } from "./scripts/lib/browsers.mjs";

const port = Number(process.env.PITLANE_TEST_PORT ?? 4317);
// Served below the root, so that an absolute address in the build fails the tests. Open the page with `goto("./")`.
const subPath = "/some/sub-path/";
const baseURL = `http://localhost:${port}${subPath}`;

export default defineConfig({
  testDir: "tests/e2e",
  // A test spends much of its time waiting for the race, which plays in real time.
  workers: 3,
  fullyParallel: true,
  // Generous, since a busy machine is slow and only a failure waits this long.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { baseURL, launchOptions: shellLaunchOptions(), screenshot: "only-on-failure" },
  webServer: { command: `npm exec --no -- vite preview --base ${subPath} --port ${port} --strictPort`, url: baseURL },
});
