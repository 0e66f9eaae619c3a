import { expect } from "@playwright/test";
import { Playground, test } from "./playground.ts";
import { notice, replayOf, sample, storage } from "./sharing.ts";

async function reloadWith(app: Playground, items: Record<string, string>) {
  await app.page.evaluate((items) => void Object.assign(localStorage, items), items);
  await app.page.reload();
}

test("bots, parameters, rules, track and layers survive a reload", async ({ app, page }) => {
  await app.select("Track").selectOption("classic-2");
  await app.more("Seat 2");
  await app.select("Bot").selectOption("magus");
  await app.type("Turns ahead, typed", "4");
  await app.more("Rules");
  await app.select("League").selectOption("silver");
  await app.more("Layers");
  await page.getByRole("checkbox", { name: "Trails" }).uncheck();
  await page.reload();
  await expect(app.select("Track")).toHaveValue("classic-2");
  await app.more("Layers");
  await expect(page.getByRole("checkbox", { name: "Trails" })).not.toBeChecked();
  const { setup } = await replayOf(app);
  expect([setup.seats[1], setup.options]).toEqual(["magus:plans=100,depth=4", { league: "silver" }]);
});

test("the theme follows the system until one is chosen", async ({ app, page }) => {
  const html = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveAttribute("data-theme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await app.button("Use the dark theme").click();
  await page.reload();
  await expect(html).toHaveAttribute("data-theme", "dark");
});

test("version 1 storage opens", async ({ app, page }) => {
  await reloadWith(app, await sample("storage-v1.json"));
  await expect(app.select("Track")).toHaveValue("own");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.more("Layers");
  await expect(page.getByRole("checkbox", { name: "Trails" })).not.toBeChecked();
  expect((await replayOf(app)).setup).toMatchObject({
    seats: ["magus:plans=48,depth=5", "rookie"],
    options: { league: "gold" },
    map: await sample("track-v1.json"),
  });
});

test("two tabs add to each other's work, and neither race is disturbed", async ({ app, context }) => {
  await app.button("Pause").click();
  await app.seek(12);
  const { setup } = await replayOf(app);
  const other = new Playground(await context.newPage());
  await other.page.goto("./");
  await other.select("Track").selectOption("classic-3");
  await expect(app.select("Track")).toHaveValue("classic-3");
  expect([await app.turn(), (await replayOf(app)).setup]).toEqual([12, setup]);

  await app.more("Seat 2");
  await app.select("Bot").selectOption("rookie");
  await other.page.reload();
  await expect(other.select("Track")).toHaveValue("classic-3");
  expect((await replayOf(other)).setup.seats[1]).toBe("rookie");
});

test("full storage is reported once, and work goes on", async ({ app, page }) => {
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {}
    }
  });
  await app.select("Track").selectOption("classic-2");
  await expect(notice(app)).toContainText("storage is full");
  await app.button("Dismiss").click();
  await app.select("Track").selectOption("classic-3");
  await app.runs();
  await expect(notice(app)).toHaveText("");
});

test("blocked storage is reported, and work goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.reload();
  await expect(notice(app)).toContainText("storage is blocked");
  await app.select("Track").selectOption("classic-2");
  await app.runs();
  await expect(app.select("Track")).toHaveValue("classic-2");
});

test("what is damaged or newer is reported and kept", async ({ app }) => {
  const [damaged, newer] = ['{"version":1,"value":{"seats":["nobody"]}}', '{"version":2,"value":"sepia"}'];
  await reloadWith(app, { "pitlane:racing-choices": damaged, "pitlane:theme": newer });
  await expect(notice(app)).toContainText('The saved "racing-choices" is damaged');
  await expect(notice(app)).toContainText('A newer Pitlane saved "theme"');
  await app.button("Use the dark theme").click();
  await app.select("Track").selectOption("classic-2");
  const items = await storage(app);
  expect(items["pitlane:theme"]).toBe(newer);
  expect(items["pitlane:racing-choices"]).toContain("classic-2");
  expect(Object.values(items)).toContain(damaged);
});
