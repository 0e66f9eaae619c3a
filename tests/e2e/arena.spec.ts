import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { counted, enter, file, finished, passes, progress, ROOKIES, ratings, startLadder, verdict } from "./arena.ts";
import { test } from "./playground.ts";
import { notice, replayOf } from "./sharing.ts";

test("one click compares a change with the defaults, and the test stops early", async ({ app }) => {
  await expect(app.button("Compare with the defaults")).toBeHidden();
  await app.button("One turn ahead").click();
  await app.button("Compare with the defaults").click();
  await finished(app);
  await expect(verdict(app)).toContainText("Magus depth=1 is worse");
  await expect(verdict(app)).toContainText(/[\d.]+% [\d.]+% to [\d.]+%.*−[\d∞]+ −[\d∞]+ to −\d+/);
  expect(await counted(app)).toBeLessThan(200);
  expect(JSON.parse(await file(app, "JSON")).comparison.verdict).toBe("worse");
});

for (const workers of [1, 3]) {
  test(`a ladder on ${workers} of the page's workers ends as it does natively`, async ({ app }) => {
    const pinned = JSON.parse(await readFile(new URL("../arena/page-ladder.json", import.meta.url), "utf8"));
    await startLadder(app, pinned.seats, { Games: String(pinned.games), Seed: pinned.seed }, workers);
    await finished(app, `${pinned.games} games`);
    expect((await file(app, "CSV")).trim().split("\n")).toEqual(pinned.table);
  });
}

test("a ladder takes a bot midway, and every cell leads to replays", async ({ app, page }) => {
  await startLadder(app, ROOKIES, { Games: "200000", Seed: "1" });
  await passes(app, 30);
  await expect(progress(app)).toContainText(/about .* left/);
  await app.button("Stop").click();
  await enter(app, "Ladder", { Games: "60" });
  await app.button("Start the ladder").click();
  await finished(app, "60 games");

  await app.button("Add a bot to this ladder").click();
  await app.button("Newcomer's settings").click();
  await app.type("Plans a turn, typed", "200");
  await app.button("Close").click();
  await app.button("Join").click();
  await finished(app, "100 games");
  await expect(ratings(app).first()).toContainText(/magus:plans=200\+\d+ ±\d+/);
  await expect(page.locator(".ranks path")).toHaveCount(4);

  await page.getByRole("button", { name: /^Magus against Rookie: \d+% \d+–\d+$/ }).click();
  const game = page.getByRole("region", { name: "Games" }).getByRole("listitem").nth(1);
  const [, outcome, turns] = (await game.textContent())?.match(/(\w+) #\d+ · (\d+) turns/) ?? [];
  await game.getByRole("button").click();
  await expect(page.getByRole("region", { name: "Open replay" })).toContainText(/Game \d+: .*Magus/);
  await app.runs();
  await expect(notice(app)).toBeEmpty();
  const { setup, result } = await replayOf(app);
  const seat = setup.seats.findIndex((seat: string) => seat.startsWith("magus"));
  expect([result.turns, result.ranks[seat] === 0]).toEqual([Number(turns), outcome === "Won"]);
  await app.button("Arena").click();
  await expect(game).toBeVisible();
});

test("the tuner mends a broken bot, and one click applies its result", async ({ app, page }) => {
  await app.slider("Plans a turn").press("Home");
  await app.button("One turn ahead").click();
  await enter(app, "Tune", { Games: "192", Seed: "1" });
  await app.button("Start tuning").click();
  await finished(app);
  await expect(verdict(app)).toContainText("The result is better");
  await expect(page.getByRole("region", { name: "Turns ahead" })).toContainText("From 1 to");
  const { params } = JSON.parse(await file(app, "JSON"));
  await app.button("Apply and watch").click();
  await expect(app.slider("Turns ahead")).toHaveAttribute("aria-valuetext", `${params[0].value} turns`);
  expect(params[0].value).toBeGreaterThan(2);
  await app.runs();
});

test("the tuner says so when there is no gain", async ({ app, page }) => {
  // Without a second pod there is no blocker, so its shield does nothing.
  await app.more("Rules");
  await app.select("League").selectOption("silver");
  await enter(app, "Tune", { Games: "96", Seed: "1" });
  await app.select("Tuned bot").selectOption("rookie");
  const picked = page.getByRole("group", { name: "What may move" }).getByRole("button", { pressed: true });
  while ((await picked.count()) > 0) await picked.first().click();
  await app.button("Start tuning").click();
  await expect(notice(app)).toContainText("Tuning needs at least one parameter");
  await page.getByTitle("The blocker shields").click();
  await app.button("Add opponent").click();
  await app.select("Opponent 1").selectOption("rookie");
  await app.button("Start tuning").click();
  await finished(app);
  await expect(verdict(app)).toContainText("No gain shown");
  await expect(page.getByText(/Against the opponents the result wins \d+% \(/)).toBeVisible();
  await expect(app.button("Apply and watch")).toBeHidden();
});

test("Stop ends games that would take hours", async ({ app, page }) => {
  await startLadder(app, ["magus:plans=100000000", "rookie"], {}, 3);
  await app.button("Stop").click();
  const playing = new Set();
  page.on("worker", (worker) => playing.add(worker.on("close", () => playing.delete(worker))));
  await app.button("Resume").click();
  await expect.poll(() => playing.size).toBe(3);
  await app.button("Stop").click();
  await expect(progress(app)).toContainText("0 of 1,000 games · stopped");
  await expect.poll(() => playing.size).toBe(0);
  await app.type("Games", "200001");
  await expect(app.alert()).toContainText("from 1 to 200,000 games");
});

test("games go on without timers or frames, as in a hidden tab", async ({ app, page }) => {
  await enter(app, "Ladder", { Games: "30" });
  await app.setHidden(true);
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 1, requestAnimationFrame: () => 1 }));
  await app.button("Start the ladder").click();
  await finished(app, "30 games");
});
