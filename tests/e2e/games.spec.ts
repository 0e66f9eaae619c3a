// Fantastic Bits and Poker Chip Race, in all that the page does for any game.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import axe from "axe-core";
import { PHONE, type Playground, test } from "./playground.ts";

// A map file of chips is measured from the centre of the table.
const GAMES = [
  { id: "bits", neutral: "Snaffle 1", x: "9100", saved: ["snaffles.0.0", 9100], script: "A bot for Fantastic Bits" },
  { id: "chips", neutral: "Droplet 1", x: "410", saved: ["droplets.0.x", 10], script: "A bot for Poker Chip Race" },
];

/** On the same seed every time, so that no game is over before a test is. */
async function pick(app: Playground, game: string) {
  await app.page.evaluate(() => {
    crypto.getRandomValues = (bytes) => bytes.fill(1);
  });
  await app.select("Game").selectOption(game);
  await app.page.evaluate(() => delete crypto.getRandomValues);
  await app.runs(1);
}

async function exported(app: Playground, name: string) {
  await app.button("Export").click();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.button(name).click()]);
  await app.page.keyboard.press("Escape");
  return readFileSync(await download.path(), "utf8");
}

for (const { id, neutral, x, saved, script } of GAMES) {
  test(`${id}: plays, shows its search, branches, and its replay opens from another game`, async ({ app, page }) => {
    await app.button("Time trial").click();
    await pick(app, id);
    await expect(app.button("Watch")).toHaveAttribute("aria-pressed", "true");
    await expect(app.button("Drive")).toBeHidden();
    await app.pauseAt(3);
    await app.button("Branch here").click();
    await app.type("Velocity x", "7");
    await expect(page.getByText("Branched at turn 3")).toBeVisible();
    await app.button("Play on").click();
    await app.pauseAt(6);
    const [replay, standings] = [await exported(app, "Replay"), await app.standings().textContent()];
    expect(JSON.parse(replay).turns[3].edits).toMatchObject([{ piece: 0, velocity: { x: 7 } }]);

    await app.button("Charts").click();
    await expect(page.getByText("Why this plan")).toBeVisible();
    await app.button("Charts").click();
    await pick(app, "racing");
    await app.open("game.json", replay);
    await expect(app.select("Game")).toHaveValue(id);
    await app.pauseAt(6);
    await expect(app.standings()).toHaveText(String(standings));
  });

  test(`${id}: an edited start is played, outlasts a reload, and travels in a link`, async ({ app, page }) => {
    await pick(app, id);
    await app.button("Edit the start").click();
    const count = page.getByRole("status", { name: "Pieces" });
    const pieces = Number.parseInt(String(await count.textContent()), 10);
    await app.select("Piece").selectOption({ label: neutral });
    await app.type("Position x", "far");
    await expect(app.alert()).toContainText("must be a number");
    await app.type("Position x", x);
    for (const [button, fewer] of [
      ["Remove", 1],
      ["Undo", 0],
      ["Redo", 1],
      ["Undo", 0],
    ] as const) {
      await app.button(button).click();
      await expect(count).toHaveText(`${pieces - fewer} pieces`);
    }
    await app.select("Piece").selectOption({ label: neutral.replace("1", "2") });
    await app.button("Remove").click();
    await app.select("Piece").selectOption({ label: neutral });
    await app.button("Copy").click();
    await expect(count).toHaveText(`${pieces} pieces`);
    await app.button("Play from here").click();
    await expect(app.select("Map")).toHaveValue("own");
    const map = await exported(app, "Map");
    expect(JSON.parse(map)).toHaveProperty(...saved);

    await page.reload();
    await expect(app.select("Game")).toHaveValue(id);
    expect(await exported(app, "Map")).toBe(map);
    await app.button("Share").click();
    await expect(app.textbox("Live link")).toHaveValue(/#race=/);
    const link = await app.textbox("Live link").inputValue();
    await page.keyboard.press("Escape");
    await pick(app, "racing");
    await page.goto(link);
    await expect(app.select("Game")).toHaveValue(id);
    await app.runs();
    expect(await exported(app, "Map")).toBe(map);
  });

  test(`${id}: the starter plays, and the arena compares`, async ({ app, page }) => {
    await app.button("Your bot").click();
    await expect(page.locator(".cm-content")).toContainText("readline");
    await pick(app, id);
    await app.button("Run").click();
    await expect(app.standings()).toContainText("Your bot");
    await app.runs(4);
    await expect(page.locator(".cm-content")).toContainText(script);
    await expect(app.alert()).toBeHidden();
    await app.button("Arena").click();
    await app.select("Baseline").selectOption("rookie");
    await app.button("Start comparing").click();
    await expect(page.getByRole("region", { name: "Your studies" })).toContainText(/[1-9]\d* games?/);
  });
}

test("each game keeps its own settings, and a map file finds its game", async ({ app }) => {
  await app.select("Track").selectOption("classic-2");
  await pick(app, "chips");
  await app.more("Rules");
  await app.select("Players").selectOption("3");
  const map = await exported(app, "Map");
  await app.select("Players").selectOption("4");
  await pick(app, "racing");
  await expect(app.select("Track")).toHaveValue("classic-2");
  await pick(app, "chips");
  await expect(app.standings().getByRole("listitem")).toHaveCount(4);
  await pick(app, "racing");
  await app.open("table.json", map);
  await expect(app.standings().getByRole("listitem")).toHaveCount(3);
  expect(await exported(app, "Map")).toBe(map);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE.viewport });

  test("an address opens a game, and four players and the start editor fit and pass axe", async ({ app, page }) => {
    await page.goto("./#game=chips");
    await page.reload();
    await app.more("Rules");
    await app.select("Players").selectOption("4");
    await page.evaluate(axe.source);
    for (const name of ["Pause", "Edit the start"]) {
      await app.button(name).click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      expect((await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }))).violations).toEqual([]);
    }
  });
});
