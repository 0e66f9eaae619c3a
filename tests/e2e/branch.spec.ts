import { expect } from "@playwright/test";
import { PHONE, test } from "./playground.ts";
import { linkOf, replayOf, sample, storage } from "./sharing.ts";

test("a typed edit plays on beside a ghost, and the original comes back as it was", async ({ app, page }) => {
  await app.button("Pause").click();
  await app.seek(30);
  await app.button("Branch here").click();
  const original = await app.textbox("Position x").inputValue();
  await app.seek(10);
  await app.type("Velocity x", "fast");
  await expect(app.alert()).toHaveText('Velocity x must be a number, not "fast".');
  await app.type("Velocity x", "9000");
  await expect(app.alert()).toContainText("a speed of up to 5000");
  await app.type("Velocity x", "-2000");
  await app.select("Bot of seat 2").selectOption("rookie");
  await expect(page.getByText("Branched at turn 10")).toBeVisible();
  await app.seek(30);
  await expect(app.textbox("Position x")).not.toHaveValue(original);

  await app.more("Layers");
  const haunted = await app.picture();
  await page.getByLabel("Ghost of the original").uncheck();
  expect((await app.picture()) === haunted).toBe(false);

  await app.button("Back to the original").click();
  await expect.poll(app.turn).toBe(10);
  await app.seek(30);
  await app.button("Branch here").click();
  await expect(app.textbox("Position x")).toHaveValue(original);
  await expect(app.select("Bot of seat 2")).toHaveValue("jeff06");
});

test("a slider makes a branch only when it undoes turns that were shown", async ({ app }) => {
  const slider = app.page.getByRole("complementary").getByRole("slider").first();
  await app.button("Pause").click();
  await app.seek(40);
  await slider.press("ArrowRight");
  await expect(app.button("Back to the original")).toBeHidden();
  await app.seek(10);
  await slider.press("ArrowRight");
  await expect(app.button("Back to the original")).toBeVisible();
  await app.button("Play").click();
  await app.runs();
});

test("a branch of a replay seats a bot in place of a program, and the sliders tune the replay's own bots", async ({
  app,
  page,
}) => {
  const recording = await sample("replay-v1.json");
  await app.open("race.json", JSON.stringify(recording));
  await expect(app.result()).toContainText("wins");
  const tuning = page.getByRole("region", { name: "Tuning" });
  await expect(tuning).toBeHidden();
  await app.pauseAt(0);
  await app.button("Branch from this turn").click();
  await expect(page.getByText("Seat 2 was not a built-in bot, so the rookie plays on for it.")).toBeVisible();
  await expect(tuning).toContainText("Tune Rookie");
  await app.button("Play on").click();
  await app.runs(10);
  await app.button("Back to the original").click();
  await expect(page.getByRole("region", { name: "Open replay" })).toContainText("race.json");
  expect(await storage(app)).toEqual({});

  await app.button("Race your bots on this track").click();
  await expect(tuning).toContainText("Tune Magus");
  expect((await replayOf(app)).setup.map).toEqual(recording.setup.map);
});

test("a branch is shared as its exact replay, edit and all", async ({ app, page }) => {
  await app.pauseAt(8);
  await app.button("Branch here").click();
  await app.type("Velocity x", "-2000");
  await app.pauseAt(12);
  const { turns } = await replayOf(app);
  await page.goto(await linkOf(app, "Exact replay"));
  await expect(app.button("Back to live racing")).toBeVisible();
  expect((await replayOf(app)).turns.slice(0, 12)).toEqual(turns.slice(0, 12));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a pod, and then its velocity", async ({ app, page }) => {
    await app.button("Pause").tap();
    await app.seek(0);
    await app.select("Follow").selectOption("1");
    await app.button("Branch here").tap();
    await app.select("Pod").selectOption("1");
    const before = Number(await app.textbox("Position x").inputValue());
    await app.finger([
      [0.5, 0.5],
      [0.55, 0.5],
      [0.6, 0.5],
    ]);
    await expect.poll(async () => Number(await app.textbox("Position x").inputValue())).toBeGreaterThan(before + 500);
    await app.finger([
      [0.69, 0.5],
      [0.75, 0.5],
      [0.85, 0.5],
    ]);
    await expect.poll(async () => Number(await app.textbox("Velocity x").inputValue())).toBeGreaterThan(500);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
