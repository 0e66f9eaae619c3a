import { expect } from "@playwright/test";
import { test } from "./playground.ts";
import { replayOf } from "./sharing.ts";

test("an invalid parameter is refused in place, and the race goes on", async ({ app }) => {
  await app.more("Seat 2");
  await app.type("Turns ahead, typed", "<b>999</b>");
  await expect(app.alert()).toHaveText(/^Depth must be a whole number from 1 to \d+, not "<b>999<\/b>"\.$/);
  await app.runs();
  await app.type("Turns ahead, typed", "20");
  await expect(app.alert()).toHaveCount(0);
  await app.button("Reset Turns ahead to 6").click();
  await expect(app.textbox("Turns ahead, typed")).toHaveValue("6");
});

test("another bot takes over in mid-race, and the first keeps its tuning", async ({ app }) => {
  await app.more("Seat 1");
  await app.type("Turns ahead, typed", "4");
  await app.runs(8);
  await app.select("Bot").selectOption("rookie");
  await expect(app.standings()).toContainText("Rookie");
  expect(await app.turn()).toBeGreaterThanOrEqual(8);
  await app.select("Bot").selectOption("magus");
  await expect(app.textbox("Turns ahead, typed")).toHaveValue("4");
});

test("a seed repeats its race, and an invalid one is refused", async ({ app }) => {
  await app.button("Pause").click();
  await app.more("Rules");
  const pictures = [];
  for (const seed of ["42", "43", "42"]) {
    await app.type("Seed", seed);
    await app.pauseAt(20);
    pictures.push(await app.picture());
  }
  expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, false, true]);
  await app.type("Seed", "1.5");
  await expect(app.alert()).toHaveText(/^Seed must be a whole number from -\d+ to \d+, not "1.5"\.$/);
  expect(await app.turn()).toBe(20);
});

test("rules and layers apply", async ({ app, page }) => {
  await app.more("Rules");
  await app.select("League").selectOption("wood");
  await app.type("Laps, typed", "21");
  await expect(app.alert()).toContainText("laps must be auto or a whole number from 1 to 20");
  await app.type("Laps, typed", "5");
  await expect(app.standings()).toContainText("lap 1/5");

  await app.pauseAt(10);
  await app.more("Layers");
  const before = await app.picture();
  await page.getByRole("checkbox", { name: "Trails" }).uncheck();
  expect((await app.picture()) === before).toBe(false);
});

test("a track can be kept while the seed changes", async ({ app }) => {
  await app.select("Track").selectOption("random");
  await app.button("Pause").click();
  const { map } = (await replayOf(app)).setup;
  await app.more("Rules");
  await app.button("Keep this exact track").click();
  await app.type("Seed", "5");
  expect((await replayOf(app)).setup).toMatchObject({ seed: "5", map });
});
