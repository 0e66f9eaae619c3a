import { expect } from "@playwright/test";
import { test } from "./playground.ts";
import { exported, replayOf } from "./sharing.ts";

test("the track and the frame are exported as they are on screen", async ({ app, page }) => {
  await app.pauseAt(15);
  expect(JSON.parse(String(await exported(app, "Track")))).toEqual((await replayOf(app)).setup.map);
  expect(`data:image/png;base64,${(await exported(app, "PNG")).toString("base64")}`).toBe(await app.picture());

  const light = String(await exported(app, "SVG"));
  await app.button("Use the dark theme").click();
  await app.more("Layers");
  await page.getByRole("checkbox", { name: "Trails" }).uncheck();
  const dark = String(await exported(app, "SVG"));
  expect(light).toContain("fill='#f4f6fa'");
  expect(dark).toContain("fill='#0c1017'");
  expect(dark.split("<path").length).toBeLessThan(light.split("<path").length);
});

test("a clip has its frames at the width chosen, and ends on the picture of its last turn", async ({ app, page }) => {
  await app.pauseAt(6);
  await app.button("Export").click();
  await app.textbox("From turn").fill("4");
  await app.textbox("To turn").fill("14");
  await app.select("Width").selectOption("480");
  const gif = await exported(app, "Make the GIF");
  expect(await app.turn()).toBe(6);

  await app.seek(14);
  const clip = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const frames = decoder.tracks.selectedTrack.frameCount;
    const pixels = (picture) => {
      const context = new OffscreenCanvas(120, 68).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(picture, 0, 0, 120, 68);
      return context.getImageData(0, 0, 120, 68).data;
    };
    const screen = pixels(document.querySelector("canvas"));
    const distance = (image) => pixels(image).reduce((sum, value, at) => sum + (value - screen[at]) ** 2, 0);
    const first = (await decoder.decode({ frameIndex: 0 })).image;
    const last = (await decoder.decode({ frameIndex: frames - 1 })).image;
    return { frames, width: last.displayWidth, likeness: distance(first) / distance(last) };
  }, gif.toString("base64"));
  expect(clip).toMatchObject({ frames: 31, width: 480 });
  expect(clip.likeness).toBeGreaterThan(3);
});

test("a clip shows progress and can be cancelled, and a bad range is refused", async ({ app, page }) => {
  await app.pauseAt(6);
  await app.button("Export").click();
  await app.textbox("To turn").fill("9999");
  await app.button("Make the GIF").click();
  await expect(app.alert()).toHaveText("The last turn must be a whole number from 1 to 500.");
  await app.textbox("To turn").fill("400");
  await app.button("Make the GIF").click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.button("Cancel").click();
  await expect(app.button("Make the GIF")).toBeVisible();
  await expect(app.alert()).toHaveCount(0);
  expect(await app.turn()).toBe(6);
});

test("a bot is exported for CodinGame as it is tuned, and its sources are fetched only then", async ({ app, page }) => {
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".rs")).length);
  await app.button("Export").click();
  await app.select("Bot").selectOption("Jeff06");
  expect(await fetched()).toBe(0);
  const file = String(await exported(app, "Save the file"));
  expect(file).toMatch(
    /^\/\/ Jeff06.*"league", "legend".*"ms", "56".*"opponent", "evolved".*fn main.*type ExportedBot/s,
  );

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.button("Export").click();
  await page.getByRole("checkbox", { name: "Think for as long" }).uncheck();
  await expect(page.getByRole("dialog")).toContainText("A budget in plans ignores the clock");
  await app.button("Copy the code").click();
  await expect(page.getByRole("dialog")).toContainText(/Copied [\d,]+ characters/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /"plans", "100".*"ms", "0".*type ExportedBot/s,
  );
});

test("in the editor, the track that is exported is the draft", async ({ app }) => {
  await app.button("Draw a track").click();
  await app.button("Export").click();
  await app.button("Track").click();
  await expect(app.alert()).toHaveText("A track needs 2 to 64 checkpoints, not 0.");
  await app.button("Close").click();
  for (let count = 0; count < 2; count++) await app.button("Insert").click();
  await app.type("Checkpoint 1 x", "1234");
  expect(JSON.parse(String(await exported(app, "Track"))).checkpoints[1][0]).toBe(1234);
});
