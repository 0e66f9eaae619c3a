// The guide, and its figures in other people's pages. `visit` also fails a test on a request to a third host.

import { expect, type Locator } from "@playwright/test";
import axe from "axe-core";
import { races, SITE, test } from "./hosts.ts";
import { PHONE, Playground } from "./playground.ts";

const GUIDE = `${SITE}guide/`;

const button = (player: Locator, name: string) => player.getByRole("button", { name, exact: true });
const handle = (player: Locator, name: string) => player.getByRole("button", { name: new RegExp(`^${name}: `) });

test.use({ deviceScaleFactor: 0.5, permissions: ["clipboard-read", "clipboard-write"] });

test.describe("on a phone", () => {
  test.use({ viewport: PHONE.viewport, contextOptions: { reducedMotion: "reduce" } });

  test("every figure of the guide runs, and the page fits and passes axe", async ({ page, visit }) => {
    const players = await visit("");
    await page.goto(GUIDE);
    const names = await players.evaluateAll((all) => all.flatMap((player) => player.getAttribute("figure") ?? []));
    expect(new Set(names)).toEqual(new Set(["movement", "bounce", "turn", "evolution", "time-trial"]));
    for (const player of await players.all()) {
      await player.evaluate((element) => element.seek(1));
      await races(player, 1);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await page.evaluate(axe.source);
    for (const other of ["dark", "light"]) {
      await page.getByRole("button", { name: `Use the ${other} theme` }).click();
      await expect(players.last().locator(".root")).toHaveAttribute("data-theme", other);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    }
  });
});

test("the playground leads to the guide, and the guide to the arena", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Guide" }).click();
  await page.getByRole("link", { name: "Is my change better?" }).click();
  await page.getByRole("link", { name: "Arena" }).click();
  await expect(new Playground(page).button("Arena")).toHaveAttribute("aria-pressed", "true");
});

test("a drag changes the outcome, and Copy embed takes that to another page", async ({ page, visit, hosts }) => {
  const player = await visit('<pitlane-player figure="bounce" style="width:600px"></pitlane-player>');
  const narration = player.locator(".narration");
  await expect(narration).toContainText("Contact at");
  const first = await narration.textContent();
  await handle(player, "B").dragTo(player.locator("canvas"), { targetPosition: { x: 550, y: 40 } });
  await expect(narration).toContainText("No contact");
  await button(player, "Reset").click();
  await expect(narration).toHaveText(first);

  await handle(player, "A velocity").press("ArrowRight");
  await player.getByRole("slider", { name: "Mass of A" }).press("End");
  await expect(narration).not.toHaveText(first);
  const changed = await narration.textContent();
  await button(player, "Copy embed").click();
  await expect(player.getByRole("status")).toHaveText("Copied.");
  await page.goto(hosts.post(await page.evaluate(() => navigator.clipboard.readText())));
  await expect(narration).toHaveText(changed);
  await button(player, "Play").click();
  await races(player, 1);
});

test("a moved checkpoint is in the time trial's snippet, and a bad option is explained", async ({
  page,
  visit,
  hosts,
}) => {
  const player = await visit('<pitlane-player figure="time-trial" options="generations=20"></pitlane-player>');
  const checkpoint = handle(player, "Checkpoint 1");
  const before = await checkpoint.getAttribute("aria-label");
  await checkpoint.press("Shift+ArrowUp");
  await expect(checkpoint).not.toHaveAttribute("aria-label", before);
  const moved = await checkpoint.getAttribute("aria-label");
  await button(player, "Copy embed").click();
  await expect(player.getByRole("status")).toHaveText("Copied.");
  await page.goto(hosts.post(await page.evaluate(() => navigator.clipboard.readText())));
  await expect(checkpoint).toHaveAttribute("aria-label", moved);
  await expect(player.getByRole("slider", { name: "Generation" })).toHaveAttribute("aria-valuetext", "1 of 20");

  await player.evaluate((element) => element.setAttribute("options", "spin=1"));
  await expect(player.getByRole("alert")).toContainText("spin");
});
