import { inflateSync } from "node:zlib";
import { type Browser, expect } from "@playwright/test";
import { Playground, test } from "./playground.ts";
import { hashOf, linkOf, notice, replayOf, sample, storage } from "./sharing.ts";

async function onAnotherDevice(browser: Browser, link: string) {
  const app = new Playground(await browser.newPage({ viewport: { width: 1000, height: 700 } }));
  await app.page.goto(link);
  return app;
}

const follow = (app: Playground, hash: string) => app.page.evaluate((hash) => location.assign(hash), hash);

const movesOf = async (app: Playground, turns: number) =>
  (await replayOf(app)).turns.slice(0, turns).map(({ moves, checksum }) => ({ moves, checksum }));

test("a live link gives the same race on another device, mid-race changes and all", async ({ app, browser }) => {
  await app.button("Pause").click();
  await app.seek(10);
  await app.more("Seat 1");
  await app.type("Turns ahead, typed", "3");
  await app.seek(20);
  await app.more("Seat 2");
  await app.select("Bot").selectOption("rookie");
  await app.seek(40);
  const link = await linkOf(app, "Live link");
  expect(link.length).toBeLessThan(2000);

  const other = await onAnotherDevice(browser, link);
  await other.button("Pause").click();
  await other.seek(40);
  const moves = await movesOf(app, 40);
  expect(moves).toHaveLength(40);
  expect(await movesOf(other, 40)).toEqual(moves);
  await expect(other.select("Track")).toHaveValue("classic-6");
  await other.page.close();
});

test("an exact replay opens at the turn shown, and a long one offers the file", async ({ app, page, browser }) => {
  await app.button("Pause").click();
  await app.seek(70);
  await app.seek(33);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.button("Share").click();
  await app.button("Copy exact replay").click();
  await expect(page.getByRole("dialog")).toContainText("too long for some chats");
  await expect(app.button("Save the replay file")).toBeVisible();
  await page.keyboard.press("Escape");

  const other = await onAnotherDevice(browser, await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(other.turn).toBe(33);
  expect(await replayOf(other)).toEqual(await replayOf(app));
  await other.page.close();
});

test("version 1 links open", async ({ app }) => {
  const { live, exact } = await sample("addresses-v1.json");
  await follow(app, live);
  await expect(app.select("Track")).toHaveValue("shared");
  expect((await replayOf(app)).setup).toEqual((await sample("link-v1.json")).live.setup);
  await follow(app, exact);
  await expect(app.button("Play")).toBeVisible();
  expect(await app.turn()).toBe(4);
  expect((await replayOf(app)).turns).toEqual((await sample("replay-v1.json")).turns);
});

test("a link leaves the visitor's own choices, even once they tune its bots", async ({ app, page }) => {
  await app.select("Track").selectOption("classic-2");
  const saved = await storage(app);
  await follow(app, hashOf({ ...(await sample("link-v1.json")), engine: "<b>0.0.1</b>" }));
  await expect(notice(app)).toContainText("another version of Pitlane (<b>0.0.1</b>)");
  expect(await storage(app)).toEqual(saved);

  await app.more("Seat 1");
  await app.type("Turns ahead, typed", "3");
  await page.reload();
  await expect(app.select("Track")).toHaveValue("shared");
  expect((await replayOf(app)).setup.seats[0]).toBe("magus:plans=48,depth=3");
  await app.button("Back to mine").click();
  await expect(app.select("Track")).toHaveValue("classic-2");
  await expect(app.button("Back to mine")).toHaveCount(0);
});

test("a bad link says why, and leaves the race and the storage untouched", async ({ app }) => {
  await app.select("Track").selectOption("classic-2");
  await app.button("Pause").click();
  await app.seek(9);
  const before = [await storage(app), (await replayOf(app)).setup, 9];
  const link = await sample("link-v1.json");
  const good = hashOf(link);
  link.live.setup.seats[0] = "<img src=x>";
  const refusals = [
    [good.slice(0, -20), "cut short or damaged"],
    [hashOf({ version: 2 }), "format version 2, and this Pitlane reads up to 1"],
    [good.slice(0, 90) + (good[90] === "A" ? "B" : "A") + good.slice(91), "cut short or damaged"],
    [hashOf(Buffer.alloc(100_000_000, " ")), "limit of 32 MB"],
    ["#race=%%%", "cut short or damaged"],
    [hashOf(link), 'unknown bot "<img src=x>"'],
  ];
  for (const [hash, reason] of refusals) {
    await follow(app, hash);
    await expect(notice(app)).toContainText(reason);
    await app.button("Dismiss").click();
  }
  expect([await storage(app), (await replayOf(app)).setup, await app.turn()]).toEqual(before);
});

test("a link with an enormous budget can be left", async ({ app, page }) => {
  const link = await sample("link-v1.json");
  link.live.setup.seats[0] = "magus:ms=60000";
  await follow(app, hashOf(link));
  await expect(page.getByText("Thinking hard")).toBeVisible();
  await app.button("Back to mine").click();
  await app.runs();
});

test("code travels only when asked, and is shown without being run or saved", async ({ app, page, browser }) => {
  const code = "console.error('from a link'); while (true) {}";
  await page.evaluate(
    (value) => localStorage.setItem("pitlane:racing-script", JSON.stringify({ version: 1, value })),
    code,
  );
  await page.reload();
  const plain = await linkOf(app, "Live link");
  expect(String(inflateSync(Buffer.from(plain.split("#race=")[1], "base64url")))).not.toContain(code);
  await app.button("Share").click();
  await expect(app.textbox("Live link")).toHaveValue(plain);
  await page.getByRole("checkbox", { name: "Include my bot's code" }).check();
  await expect(app.textbox("Live link")).not.toHaveValue(plain);

  const other = await onAnotherDevice(browser, await app.textbox("Live link").inputValue());
  await expect(other.page.getByText("from a link'")).toBeVisible();
  await other.runs();
  await expect(other.page.locator("iframe")).toHaveCount(0);
  expect(await storage(other)).toEqual({});
  await other.page.close();
});
