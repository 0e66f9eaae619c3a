import { expect } from "@playwright/test";
import { LOOP, test } from "./playground.ts";

test("two genetic bots race with no click", async ({ app, page }) => {
  await expect(app.standings()).toContainText(/Magus.*Jeff06/);
  await expect(page.getByRole("region", { name: "Tuning" }).getByRole("slider")).toHaveCount(3);
  const before = await app.picture();
  await app.runs();
  expect(await app.picture()).not.toBe(before);
});

test("draw a track, move a slider, see the race finish and the next one start", async ({ app, page }) => {
  await app.button("Draw a track").click();
  await expect(page.getByText("there are no walls")).toBeVisible();
  await app.mouse(LOOP, () => expect(app.checkpoints()).toHaveText(/^[5-9] checkpoints/));
  await expect(app.select("Track")).toHaveValue("own");

  const lapTime = page.getByRole("region", { name: "Lap time" });
  await expect(lapTime).toContainText(/\d+ turns/);
  await app.slider("Plans a turn").press("PageUp");
  const plans = await app.slider("Plans a turn").getAttribute("aria-valuetext");
  expect(plans).not.toBe("100 plans");
  await app.select("Speed").selectOption("10");
  await expect(app.result()).toContainText(/(Magus|Jeff06) wins.*Magus \w+/);
  await expect(lapTime).toContainText(/Lap before.*\d+ turns.*Lap after/);

  await app.select("Speed").selectOption("1");
  await expect(app.result()).toBeEmpty();
  await app.runs();
  await expect(app.select("Track")).toHaveValue("own");
  await expect(app.slider("Plans a turn")).toHaveAttribute("aria-valuetext", String(plans));
  await expect.poll(() => page.workers().length).toBe(2);
});

test("pause, step, scrub and play", async ({ app, page }) => {
  await app.pauseAt(20);
  await app.button("Forward one turn").click();
  await expect.poll(app.turn).toBe(21);
  await app.button("Back one turn").click();
  await expect.poll(app.turn).toBe(20);
  const picture = await app.picture();
  await page.waitForTimeout(400);
  expect(await app.turn()).toBe(20);

  // Far enough that the thinking about turn 20 has to be done again.
  await app.seek(95);
  await app.seek(20);
  await expect.poll(async () => (await app.picture()) === picture).toBe(true);
  await app.button("Play").click();
  await app.runs();
});

test("each first-screen slider changes the plans shown, and not the past", async ({ app }) => {
  await app.pauseAt(14);
  const past = await app.picture();
  await app.seek(15);
  for (const name of ["Turns ahead", "Mutation rate", "Plans a turn"]) {
    const before = await app.picture();
    await app.slider(name).press(name === "Plans a turn" ? "Home" : "End");
    await expect.poll(async () => (await app.picture()) !== before).toBe(true);
    expect(await app.turn()).toBe(15);
  }
  await app.seek(14);
  expect((await app.picture()) === past).toBe(true);
});

test("a huge budget leaves the page alive, and can be taken back", async ({ app, page }) => {
  await app.more("Seat 1");
  await app.type("Turns ahead, typed", "64");
  await app.type("Plans a turn, typed", "100000000");
  await expect(page.getByText("Thinking hard")).toBeVisible();
  await app.button("Start over").click();
  await app.runs();
  await expect.poll(() => page.workers().length).toBe(2);
});

test("the canvas follows the pixel ratio", async ({ app, page }) => {
  const devtools = await page.context().newCDPSession(page);
  const ratio = () => app.canvas().evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
  for (const deviceScaleFactor of [0.5, 2, 1]) {
    const [width, height] = [1280, 720].map((side) => side / Math.min(deviceScaleFactor, 1.25));
    await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
    await expect.poll(ratio).toBeCloseTo(deviceScaleFactor, 2);
  }
});
