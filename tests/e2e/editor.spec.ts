import { expect } from "@playwright/test";
import { LOOP, PHONE, type Spot, test } from "./playground.ts";

const [A, B, C, D]: Spot[] = [
  [0.25, 0.35],
  [0.75, 0.35],
  [0.5, 0.7],
  [0.2, 0.7],
];

test("click to add, drag to move and delete, also after the layout shifts", async ({ app, page }) => {
  await app.button("Draw a track").click();
  for (const spot of [A, B, C]) await app.mouse([spot]);
  await page.evaluate(() => document.body.style.setProperty("padding-top", "70px"));
  await app.mouse([C, D]);
  await app.mouse([D]);
  await expect(app.checkpoints()).toHaveText("3 checkpoints");
  await page.keyboard.press("Delete");
  await expect(app.checkpoints()).toHaveText("2 checkpoints");
  await app.button("Race").click();
  await expect(app.select("Track")).toHaveValue("own");
  await app.runs();
});

test("the track being edited is never lost", async ({ app }) => {
  await app.button("Draw a track").click();
  await app.mouse([A]);
  await app.button("Race").click();
  await expect(app.alert()).toHaveText("A track needs 2 to 64 checkpoints, not 1.");
  for (const spot of [B, C]) await app.mouse([spot]);

  await app.mouse([D, [0.24, 0.7]]);
  await expect(app.alert()).toContainText("A drawn loop needs 3 to 64 checkpoints");
  await expect(app.checkpoints()).toHaveText("3 checkpoints");
  const track = await app.picture();

  await app.button("Back to the race").click();
  await app.select("Track").selectOption("random");
  await app.button("Edit your track").click();
  await expect.poll(async () => (await app.picture()) === track).toBe(true);

  await app.mouse(LOOP);
  await app.button("Edit your track").click();
  await app.button("Undo").click();
  await expect.poll(async () => (await app.picture()) === track).toBe(true);
});

test("a classic can be the starting point", async ({ app }) => {
  await app.select("Track").selectOption("classic-3");
  await app.button("Draw a track").click();
  await app.button("Copy the last race's track").click();
  await expect(app.checkpoints()).toHaveText("6 checkpoints");
  await app.button("Clear").click();
  await expect(app.checkpoints()).toHaveText("0 checkpoints");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger adds, moves, deletes and draws, and the page stays put", async ({ app, page }) => {
    await app.button("Draw a track").tap();
    for (const stroke of [[A], [B], [B, [0.6, 0.5], C], [C]]) await app.finger(stroke);
    await expect(app.checkpoints()).toHaveText("2 checkpoints");
    await app.button("Delete the selected checkpoint").tap();
    await expect(app.checkpoints()).toHaveText("1 checkpoint");
    await app.finger(LOOP);
    await expect(app.select("Track")).toHaveValue("own");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await app.runs();
  });

  test("a swipe over the race scrolls, and the race stays in view of every slider", async ({ app, page }) => {
    await app.finger([0.9, 0.7, 0.5, 0.3, 0.1].map((down) => [0.5, down]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await app.more("Seat 1");
    await page.getByRole("slider").last().tap();
    await expect(app.canvas()).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
