import { expect } from "@playwright/test";
import { PHONE, test } from "./playground.ts";

test("zoom, pan and reset, while a plain wheel leaves the picture alone", async ({ app, page }) => {
  await app.button("Draw a track").click();
  await app.button("Copy the last race's track").click();
  const whole = await app.picture();
  await app.canvas().hover();
  await page.mouse.wheel(0, -100);
  await expect(app.button("Show the whole field")).toBeHidden();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(app.button("Show the whole field")).toBeVisible();
  const zoomed = await app.picture();
  await page.keyboard.down("Shift");
  await app.mouse([
    [0.5, 0.5],
    [0.6, 0.6],
  ]);
  await page.keyboard.up("Shift");
  expect(new Set([whole, zoomed, await app.picture()]).size).toBe(3);
  await app.button("Show the whole field").click();
  expect((await app.picture()) === whole).toBe(true);
});

test("a followed pod is in the middle, and full screen keeps the transport", async ({ app, page }) => {
  await app.select("Follow").selectOption("0");
  await app.button("Full screen").click();
  await expect(page.locator("main:fullscreen")).toBeVisible();
  await app.runs();
  await app.button("Branch here").click();
  await app.canvas().hover();
  await expect(async () => {
    await app.mouse([
      [0.5, 0.5],
      [0.5, 0.6],
    ]);
    await expect(app.button("Back to the original")).toBeVisible({ timeout: 500 });
  }).toPass();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pinch zooms and adds no checkpoint, and one finger still scrolls over a zoomed race", async ({
    app,
    page,
  }) => {
    await app.button("Draw a track").tap();
    const { x, y } = await app.canvas().evaluate((canvas) => canvas.getBoundingClientRect().toJSON());
    const devtools = await page.context().newCDPSession(page);
    for (const spread of [20, 40, 80]) {
      const touchPoints = [-spread, spread].map((side, id) => ({ id, x: x + 180 + side, y: y + 100 }));
      await devtools.send("Input.dispatchTouchEvent", {
        type: spread === 20 ? "touchStart" : "touchMove",
        touchPoints,
      });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(app.button("Show the whole field")).toBeVisible();
    await expect(app.checkpoints()).toHaveText("0 checkpoints");

    await app.button("Back to the race").tap();
    await app.button("Zoom in").tap();
    await app.finger([0.9, 0.7, 0.5, 0.3, 0.1].map((down) => [0.5, down]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});
