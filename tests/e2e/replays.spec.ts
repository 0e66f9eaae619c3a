import { readFileSync, writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { type Playground, test } from "./playground.ts";
import { notice } from "./sharing.ts";

const SAMPLE = readFileSync("tests/formats/replay-v1.json", "utf8");
const MARKUP = "<img src=x id=evil>";

const sign = (page: Page) => page.getByRole("region", { name: "Open replay" });
const transcript = (page: Page, seat: number, name: string) =>
  page.getByRole("region", { name: `Seat ${seat}` }).getByRole("figure", { name });

function paste(page: Page, selector: string, text: string) {
  return page
    .locator(selector)
    .first()
    .evaluate((target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
}

async function openPaused(app: Playground, text = SAMPLE, name = "race.json") {
  await app.button("Pause").click();
  await app.open(name, text);
  await expect(sign(app.page)).toContainText(name);
}

test("a replay shows each seat's input, output, log, time and fault", async ({ app, page, context }) => {
  await openPaused(app);
  await expect(app.standings()).toContainText(/Rookie.*bot\.sh/);
  await app.button("Input and output").click();
  await expect(transcript(page, 2, "Input")).toContainText("2 3 2000 2000 12000 3000");
  await expect(transcript(page, 2, "Output")).toContainText("2000 2000 200 Hello");
  await expect(transcript(page, 2, "Log")).toContainText("turn 1");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await transcript(page, 1, "Output").getByRole("button").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("12000 3000 BOOST\n1851 3493 200\n");

  await app.seek(6);
  await expect(page.getByRole("region", { name: "Seat 2" })).toContainText(/500\.7 ms, over.*did not answer in time/);
  await app.button("Back to live racing").click();
  await expect(sign(page)).toBeHidden();
  await app.runs(8);
});

test("a built-in bot says what it would have played", async ({ app, page }) => {
  await openPaused(app, SAMPLE.replace("cmd:sh bot.sh", "retired:depth=3"));
  await expect(app.standings()).toContainText("retired");
  await app.button("Input and output").click();
  await app.seek(1);
  await app.select("Ask a bot in seat 1").selectOption("rookie");
  await expect(transcript(page, 1, "Rookie would play")).toContainText("10362 2754 200 1919 2860 SHIELD");
  const before = await app.picture();
  await app.select("Ask a bot in seat 2").selectOption("magus");
  await expect(transcript(page, 2, "Magus would play")).toContainText(/-?\d+ -?\d+ \w+/);
  expect((await app.picture()) === before).toBe(false);
  await expect(app.alert()).toHaveCount(0);
});

test("markup in file names, seats, messages and logs shows as text", async ({ app, page }) => {
  const text = SAMPLE.replace("cmd:sh bot.sh", `guest:${MARKUP}`)
    .replaceAll("Hello", MARKUP)
    .replaceAll("turn 5", MARKUP);
  await openPaused(app, text, MARKUP);
  await app.button("Input and output").click();
  await app.seek(4);
  for (const place of [app.standings(), transcript(page, 2, "Output"), transcript(page, 2, "Log")]) {
    await expect(place).toContainText(MARKUP);
  }
  await app.seek(6);
  await expect(app.result()).toContainText(MARKUP);
  await app.open(MARKUP, "");
  await expect(notice(app)).toContainText(`Cannot open ${MARKUP}`);
  await expect(page.locator("#evil")).toHaveCount(0);
});

test("a dropped CodinGame replay opens, and says where our referee disagrees", async ({ app, page }) => {
  const pods = (x: number) =>
    `${x}.0 1500.0 0 0 0 0 null null null 0 1 1\n""\n2000.0 2500.0 0 0 0 0 null null null 0 1 1\n""\n`;
  const frames = [
    { view: ` 0\nCodersStrikeBack\n16000 9000 400 600 2 0.31\n2000 2000 9000 2000\n0\n${pods(2000)}`, keyframe: true },
    { stdout: "2000 1500 0\n", agentId: 0 },
    { stdout: "2000 2500 0\n", agentId: 1, view: ` 2\n${pods(2001)}`, keyframe: true },
  ];
  const text = JSON.stringify({ gameResult: { frames, agents: [{ index: 0, codingamer: { pseudo: "Player" } }] } });
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "game.json"));
    return data;
  }, text);
  await app.canvas().dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop a replay or a track")).toBeVisible();
  await app.canvas().dispatchEvent("drop", { dataTransfer });
  await expect(app.alert()).toContainText(/on turn 1.*\(2001, 1500\) on CodinGame and \(2000, 1500\) here/);
  await expect(app.standings()).toContainText("Player");
  await expect(app.slider("Turn")).toHaveAttribute("max", "1");
});

test("a pasted track is raced, unless it is pasted into a field", async ({ app, page }) => {
  await app.more("Rules");
  await paste(page, "input[type=text]", "not a track");
  await expect(app.button("Opening…")).toHaveCount(0);
  await expect(notice(app)).toBeEmpty();
  await paste(page, "body", "x;y\n2000;2000\n9000;3000\n5000;7000\n");
  await expect(app.select("Track")).toHaveValue("own");
  await app.runs();
});

test("a bad file gets a message and leaves the open replay alone", async ({ app, page }, testInfo) => {
  await openPaused(app);
  await app.seek(3);
  const files = [
    [SAMPLE.slice(0, 900), "cut short"],
    [SAMPLE.replace("1487025538", "1"), "damaged at turn 4"],
    [SAMPLE.replace('"version": 1', '"version": 2'), "open it with a newer one"],
    ["Dear diary", "not a replay"],
  ];
  for (const [text, message] of files) {
    await app.open("bad.json", text);
    await expect(notice(app)).toContainText(message);
  }
  writeFileSync(testInfo.outputPath("huge.json"), Buffer.alloc(32_000_001));
  await page.getByLabel("Replay or track").setInputFiles(testInfo.outputPath("huge.json"));
  await expect(notice(app)).toContainText("limit of 32 MB");
  await expect(sign(page)).toContainText("race.json");
  expect(await app.turn()).toBe(3);
});

test("keys and marks move the playhead", async ({ app, page }) => {
  await openPaused(app);
  await page.locator("h1").click();
  const presses = { ArrowRight: 1, End: 6, ArrowLeft: 5, Home: 0, "Shift+ArrowRight": 1 };
  for (const [key, turn] of Object.entries(presses)) {
    await page.keyboard.press(key);
    await expect.poll(app.turn).toBe(turn);
  }
  await page.keyboard.press("Space");
  await expect.poll(app.turn).toBe(6);
  await app.button("Next shield").click();
  await expect.poll(app.turn).toBe(1);

  await app.seek(6);
  const marks = await page.locator(".timeline .defence").first().boundingBox();
  await page.mouse.click(Number(marks?.x) + 3, Number(marks?.y) + 2);
  await expect.poll(app.turn).toBe(1);

  await app.select("Speed").press("End");
  await expect(app.select("Speed")).toHaveValue("10");
  expect(await app.turn()).toBe(1);
});
