import { expect } from "@playwright/test";
import { test } from "./playground.ts";

test("a time trial improves, answers its sliders, stops, and gives the stage back", async ({ app, page }) => {
  const score = page.getByRole("region", { name: "Best race" });
  const lap = async () => Number(await score.locator("b").textContent());
  const finish = async () => {
    await expect(app.slider("Generation")).toHaveAttribute("aria-valuetext", / of 300$/);
    await app.slider("Generation").press("End");
  };
  await app.button("Time trial").click();
  await finish();
  const [evolved, picture] = [await lap(), await app.picture()];
  await app.slider("Generation").press("Home");
  const random = await lap();
  expect(evolved).toBeLessThan(0.85 * random);
  expect((await app.picture()) === picture).toBe(false);

  await app.type("Crossover, typed", "0");
  await app.type("Mutation rate, typed", "0");
  await finish();
  expect(await lap()).toBe(random);
  await app.type("Population, typed", "0");
  await expect(app.alert()).toContainText("Population must be a whole number from 1 to 1024");

  await app.button("Restart").click();
  await app.button("Stop").click();
  await expect(app.button("Play the generations")).toBeVisible();
  await app.button("Watch").click();
  await app.runs();

  await page.reload();
  await app.button("Time trial").click();
  await expect(app.textbox("Mutation rate, typed")).toHaveValue("0");
});
