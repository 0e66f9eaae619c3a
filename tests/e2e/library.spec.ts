import { expect } from "@playwright/test";
import { Playground, test } from "./playground.ts";

async function saveAs(app: Playground, name: string) {
  await app.button("Insert").click();
  await app.type("Name for this track", name);
}

test("a track is made by keyboard alone, and survives a reload", async ({ app, page }) => {
  await app.button("Draw a track").press("Enter");
  for (let count = 0; count < 3; count++) await app.button("Insert").press("Enter");
  await app.type("Checkpoint 2 x", "16001");
  await expect(app.alert()).toContainText("from (0, 0) to (16000, 9000)");
  await app.type("Checkpoint 2 x", "20000");
  await app.textbox("Checkpoint 2 x").press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await app.type("Laps", "5");
  await app.button("Checkpoint 2").press("ArrowRight");
  await app.button("Earlier in the lap").press("Enter");
  await expect(app.textbox("Checkpoint 1 x")).toHaveValue("2100");
  await app.button("Reverse").press("Enter");
  await page.keyboard.press("Control+z");
  await expect(app.textbox("Checkpoint 1 x")).toHaveValue("2100");
  await page.keyboard.press("Control+Shift+z");

  await page.reload();
  await app.button("Edit your track").press("Enter");
  await expect(app.textbox("Checkpoint 2 x")).toHaveValue("2100");
  await expect(app.textbox("Laps")).toHaveValue("5");
});

test("tracks are named, renamed, loaded and put back, and names stay text", async ({ app, page }) => {
  await app.button("Draw a track").click();
  await saveAs(app, "<b>One</b>");
  await saveAs(app, "Two");
  await app.type("Rename Two", " ");
  await expect(app.alert()).toHaveText("A track's name needs 1 to 60 characters, not 0.");
  await app.type("Rename Two", "Pair");
  await app.button("Delete <b>One</b>").click();
  await expect(page.getByText("Deleted “<b>One</b>”.")).toBeVisible();
  await app.button("Put it back").click();
  await app.button("Load <b>One</b>").click();
  await expect(app.checkpoints()).toHaveText("1 checkpoint");
  await app.button("Undo").click();
  await expect(app.checkpoints()).toHaveText("2 checkpoints");
  await expect(app.button("Load Pair")).toBeVisible();
});

test("two tabs that each save a track lose neither", async ({ app, page, context }) => {
  await app.button("Draw a track").click();
  const other = new Playground(await context.newPage());
  await other.page.goto("./");
  await other.button("Draw a track").click();
  await saveAs(app, "Here");
  await saveAs(other, "There");
  await other.page.close();
  await page.reload();
  await app.button("Edit your track").click();
  for (const name of ["Here", "There"]) await expect(app.button(`Load ${name}`)).toBeVisible();
});

test("a library saved in version 1 loads", async ({ app, page }) => {
  const sample = '{"version":1,"value":[{"id":"7","name":"Old","draft":{"laps":2,"checkpoints":[{"x":10,"y":20}]}}]}';
  await page.evaluate((text) => localStorage.setItem("pitlane:tracks", text), sample);
  await page.reload();
  await app.button("Draw a track").click();
  await app.button("Load Old").click();
  await expect(app.textbox("Checkpoint 0 y")).toHaveValue("20");
});
