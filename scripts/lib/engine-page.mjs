// An empty page in Chromium that can import what was built into pkg/.
import { join } from "node:path";
import { chromiumLaunchOptions } from "./browsers.mjs";
import { root } from "./commands.mjs";

/** A browser that has just started keeps the cores busy with its own toolbar. */
const SETTLING_MS = 3000;

/**
 * The caller closes the browser.
 * @returns {Promise<{ browser: import("@playwright/test").Browser, page: import("@playwright/test").Page }>}
 */
export async function openEnginePage() {
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch(chromiumLaunchOptions());
  const page = await browser.newPage();
  await page.route("http://localhost/", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.route("http://localhost/pkg/**", (route) =>
    route.fulfill({ path: join(root, new URL(route.request().url()).pathname) }),
  );
  await page.goto("http://localhost/");
  await page.waitForTimeout(SETTLING_MS);
  return { browser, page };
}
