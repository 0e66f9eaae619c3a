import { expect } from "@playwright/test";
import { PHONE, type Playground, type Spot, test } from "./playground.ts";

async function takeTheWheel(app: Playground) {
  await app.button("Drive").click();
  await app.select("Pace").selectOption("Full");
  await app.button("Take the wheel").click();
  await expect(app.page.getByRole("status", { name: "Countdown" })).toHaveText("");
}

/** Leaves the wheel, and reads the speed of the visitor's pod on a turn. */
async function speedOn(app: Playground, turn: number) {
  await app.button("Watch").click();
  await app.runs();
  await app.button("Branch here").click();
  await app.seek(turn);
  const read = async (axis: string) => Number(await app.textbox(`Velocity ${axis}`).inputValue());
  return Math.hypot(await read("x"), await read("y"));
}

test("keys drive the pod, and a bot takes over on leaving", async ({ app, page }) => {
  await app.button("Drive").click();
  // The countdown waits in a hidden tab, so the key is in time however slow the machine.
  await app.setHidden(true);
  await app.button("Take the wheel").click();
  await page.keyboard.press("Space");
  await app.setHidden(false);
  await expect(app.button("Boost")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(app.button("Drive on")).toBeVisible();
  // A boost of 650, after friction.
  expect(Math.abs((await speedOn(app, 1)) - 552)).toBeLessThan(3);
});

test("a race is driven to its end, and the next one waits for its countdown", async ({ app, page }) => {
  await app.button("Draw a track").click();
  for (const spot of [
    [0.4, 0.5],
    [0.6, 0.5],
  ] as Spot[])
    await app.mouse([spot]);
  await app.type("Laps", "1");
  await app.button("Race").click();
  await takeTheWheel(app);
  await expect(app.result()).toContainText("You ");
  await app.setHidden(true);
  await app.button("Next race").click();
  await page.keyboard.press("Space");
  await expect(page.getByRole("status", { name: "Countdown" })).toHaveText("3");
  await expect(app.button("Boost")).toBeEnabled();
  await app.setHidden(false);
  await expect(app.button("Boost")).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the buttons drive, and a finger on the field does not scroll", async ({ app, page }) => {
    await takeTheWheel(app);
    const scrolled = await page.evaluate(() => scrollY);
    await app.finger([0.9, 0.7, 0.5, 0.3].map((down) => [0.5, down]));
    await app.button("Boost").tap();
    await expect(app.button("Boost")).toBeDisabled();
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
