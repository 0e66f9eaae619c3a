import { expect, test } from "@playwright/test";
import { Playground } from "./playground.ts";

test("the engine loads whatever its MIME type", async ({ page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }),
  );
  await page.goto("./");
  await new Playground(page).runs();
});

test("a missing engine is explained", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, contentType: "text/html", body: "<h1>No" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/The engine is missing: .*\.wasm answered 404/);
});

test("a browser without SIMD is told so", async ({ page }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("lacks WebAssembly SIMD");
});

for (const [policy, explanation] of [
  ["script-src 'self'", "wasm-unsafe-eval"],
  ["worker-src 'none'", "must allow blob: workers"],
]) {
  test(`the policy ${policy} is explained`, async ({ page }) => {
    await page.route("./", async (route) =>
      route.fulfill({ response: await route.fetch(), headers: { "content-security-policy": policy } }),
    );
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(explanation);
  });
}
