import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { toCsv } from "../../www/insight/csv.ts";
import { type Playground, test } from "./playground.ts";

async function pauseSeededAt(app: Playground, turn: number) {
  await app.button("Pause").click();
  await app.more("Rules");
  await app.type("Seed", "7");
  await app.page.locator("summary").first().click();
  await app.seek(turn);
}

async function csv(page: Page, title: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: `${title} as CSV` }).click(),
  ]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\r\n");
  return lines.map((line) => line.split(","));
}

test("every chart exports its numbers", async ({ app, page }) => {
  await pauseSeededAt(app, 20);
  await app.button("Charts").click();
  await expect(page.getByText("Planning turn 21: 112 plans")).toBeVisible();
  const scores = await csv(page, "Score by generation");
  expect(scores[0]).toEqual(['"generation"', '"best"', '"mean"']);
  expect(scores.slice(1).map(([, best, mean]) => Number(best) >= Number(mean))).toEqual(Array(6).fill(true));
  expect(await csv(page, "Diversity")).toHaveLength(7);
  const terms = (await csv(page, "Why this plan")).slice(1);
  expect(terms.reduce((sum, [, points]) => sum + Number(points), 0)).toBeGreaterThan(Number(scores[6][1]) - 0.1);

  // Far enough for the first turns' thinking to be forgotten.
  await app.seek(80);
  await app.button("Whole race").click();
  for (const [title, unknown] of Object.entries({ "Lead over time": 0, "Thinking time": 0, "Prediction error": 5 })) {
    const rows = (await csv(page, title)).slice(1);
    expect([rows.length, rows.filter(([, value]) => value === "").length], title).toEqual([80, unknown]);
  }
});

test("text in a CSV file is never a formula", () => {
  expect(toCsv([["=1+1", ' @a"b', -2, Number.NaN]])).toBe(`"'=1+1","' @a""b",-2,\r\n`);
});

test("a turn over the time limit is marked", async ({ app, page }) => {
  await pauseSeededAt(app, 2);
  await app.more("Seat 1");
  await app.type("Time a turn, typed", "90");
  await app.seek(4);
  await app.button("Charts").click();
  await app.button("Whole race").click();
  await expect(page.getByRole("region", { name: "Thinking time" })).toContainText(/marked in red: [2-4]\./);
});

test("a turn's evolution is stepped through, and leaves the picture as it was", async ({ app, page }) => {
  await pauseSeededAt(app, 12);
  await app.button("Charts").click();
  await expect(page.getByText("Planning turn 13: 112 plans")).toBeVisible();
  const whole = await app.picture();
  await app.button("Evolution").click();
  const [parents, children] = ["Parents", "Children"].map((name) => page.getByRole("region", { name }));
  await expect(children.getByRole("listitem")).toHaveText(Array(16).fill(/^new/));
  const first = await app.picture();
  await app.button("Next generation").click();
  await expect(parents.getByRole("listitem")).toHaveCount(5);
  await expect(children.getByRole("img", { name: /[1-9] mutated/ }).first()).toBeVisible();
  expect(new Set([whole, first, await app.picture()]).size).toBe(3);
  await app.button("Play the generations").click();
  await expect(app.slider("Generation")).toHaveAttribute("aria-valuetext", "7 of 7");

  await app.button("No mutation").click();
  await expect(page.getByText("Children are mere copies")).toBeVisible();
  await expect(children.getByRole("img", { name: "12 genes, 0 mutated" })).toHaveCount(16);
  await app.button("No mutation").click();
  await app.button("Charts").click();
  await expect.poll(async () => (await app.picture()) === whole).toBe(true);
});

test("while paused a slider searches again, and the prediction's error can be drawn", async ({ app, page }) => {
  await pauseSeededAt(app, 12);
  await app.seek(11);
  const before = await app.picture();
  await app.slider("Turns ahead").press("End");
  await expect.poll(async () => (await app.picture()) === before).toBe(false);
  expect(await app.turn()).toBe(11);

  await app.more("Layers");
  const plain = await app.picture();
  await page.getByRole("checkbox", { name: "Prediction error" }).check();
  expect((await app.picture()) === plain).toBe(false);
});

test("the lap time answers each of the three sliders", async ({ app, page }) => {
  await app.button("Pause").click();
  const lapTime = page.getByRole("region", { name: "Lap time" });
  await expect(lapTime).toContainText(/Lap time[\d.]+ turns.*Alone on this track, mean of/);
  for (const name of ["Plans a turn", "Turns ahead", "Mutation rate"]) {
    await app.slider(name).press("Home");
    await expect(lapTime).toContainText(/Lap after.*\d slower/);
    await app.button("Start over").click();
  }
});

test("the other searches are charted and stepped through in their own words", async ({ app, page }) => {
  await app.pauseAt(12);
  await app.more("Seat 1");
  for (const [bot, step, chart, batch] of [
    ["annealer", "step", "Diversity", "Proposals"],
    ["owl", "batch", "Depth", "Leaves"],
    ["smitsimax", "batch", "Depth", "Descents"],
  ]) {
    await app.select("Bot").selectOption(bot);
    await app.button("Evolution").click();
    await app.button(`Next ${step}`).click();
    await expect(page.getByRole("region", { name: batch }).getByRole("listitem")).toHaveCount(16);
    await app.button("Charts").click();
    await expect(page.getByRole("region", { name: `Score by ${step}` })).toBeVisible();
    expect((await csv(page, chart)).length).toBeGreaterThan(1);
  }
});
