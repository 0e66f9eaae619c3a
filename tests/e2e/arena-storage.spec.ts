import { expect } from "@playwright/test";
import { counted, enter, file, finished, gamesOf, passes, progress, ROOKIES, ratings, startLadder } from "./arena.ts";
import { Playground, test } from "./playground.ts";
import { notice, sample } from "./sharing.ts";

const ENDLESS = { Games: "200000", Seed: "1" };

/** Puts records in the arena's database, at a version. */
const store = (app: Playground, stored: { version: number; cards?: object[]; chunks?: [IDBValidKey, string][] }) =>
  app.page.evaluate(
    ({ version, cards = [], chunks = [] }) =>
      new Promise<void>((done) => {
        const request = indexedDB.open("pitlane-arena", version);
        request.onupgradeneeded = () => {
          const stores = [{ keyPath: "id" }, {}].map((key, index) =>
            request.result.createObjectStore(["cards", "chunks"][index], key),
          );
          for (const card of cards) stores[0].put(card);
          for (const [key, text] of chunks) stores[1].put(text, key);
        };
        request.onsuccess = () => done(request.result.close());
      }),
    stored,
  );

async function stop(app: Playground) {
  await app.button("Stop").click();
  await expect(app.button("Resume")).toBeVisible();
}

test("a reload and a second tab lose no game and count none twice", async ({ app, page, context }) => {
  await startLadder(app, ROOKIES, ENDLESS);
  await passes(app, 20);
  const beforeReload = await counted(app);
  await page.reload();
  await app.button("Arena").click();
  await expect(app.button("Resume")).toBeVisible();
  expect(await counted(app)).toBeGreaterThanOrEqual(beforeReload);
  await app.button("Resume").click();

  const other = new Playground(await context.newPage());
  await other.page.goto("./");
  await other.button("Arena").click();
  await passes(other, await counted(other));
  await other.button("Resume").click();
  await expect(notice(app)).toContainText("Another tab has taken over");
  await passes(app, await counted(app));
  await stop(other);
  const journal = await file(other, "Journal");
  const ids = gamesOf(journal);
  expect(new Set(ids).size).toBe(ids.length);
  const report = JSON.parse(await file(other, "JSON"));
  await expect.poll(() => counted(app)).toBe(report.games);
  await other.page.close();

  await enter(app, "Ladder", { Games: String(report.games), Seed: "1" });
  await app.button("Start the ladder").click();
  await finished(app);
  expect(JSON.parse(await file(app, "JSON")).seats).toEqual(report.seats);
});

test("two tabs that play one study without hearing of each other store each game once", async ({ app, context }) => {
  await startLadder(app, ROOKIES, ENDLESS, 1);
  await passes(app, 0);
  const other = new Playground(await context.newPage());
  await other.page.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await other.page.goto("./");
  await other.button("Arena").click();
  await other.button("Resume").click();
  await passes(app, (await counted(app)) + 200);
  await stop(app);
  await passes(other, await counted(app));
  await stop(other);
  const ids = gamesOf(await file(other, "Journal"));
  expect(ids).toEqual([...ids.keys()]);
});

test("a journal opens however it was saved or cut short, and goes on to the same end", async ({ app, page }) => {
  await startLadder(app, ROOKIES, { Games: "40", Seed: "1" }, 1);
  await finished(app);
  const [table, journal] = [await file(app, "CSV"), await file(app, "Journal")];
  const lines = journal.split("\n");

  await app.open("study.jsonl", `\ufeff${lines.slice(0, 12).join("\r\n\r\n")}\r\n${lines[12].slice(0, 30)}`);
  await expect(progress(app)).toContainText("11 of 40 games · stopped");
  await app.button("Resume").click();
  await finished(app);
  expect(await file(app, "CSV")).toBe(table);
  await app.open("study.jsonl", await file(app, "Journal"));
  const cards = page.getByRole("region", { name: "Your studies" }).getByRole("listitem");
  await expect(cards).toHaveCount(3);

  await app.open("study.jsonl", lines.with(4, "{oops").join("\n"));
  await expect(notice(app)).toContainText("Cannot open study.jsonl: line 5: this is no line of a Pitlane study");
  await app.open("study.jsonl", `${journal.trim()},\n`);
  await expect(notice(app)).toContainText("line 41: this is no line");
  await app.open("study.jsonl", journal.replace('"version":1', '"version":2'));
  await expect(notice(app)).toContainText("open it with a newer one");
  await app.open("study.jsonl", lines.slice(0, 9).join("\n").replace('"rookie"', '"cmd:./<b>bot.py"'));
  await expect(ratings(app).filter({ hasText: "cmd:./<b>bot.py" })).toBeVisible();
  await expect(page.getByText("A program took part")).toBeVisible();
  await expect(app.button("Resume")).toBeHidden();

  await cards.first().getByRole("button", { name: "Delete" }).click();
  await app.button("Delete for good").click();
  await expect(cards).toHaveCount(3);
  await page.reload();
  await app.button("Arena").click();
  await expect(cards).toHaveCount(3);
});

test("a study stored in version 1 is read", async ({ app, page }) => {
  await store(app, await sample("arena-storage-v1.json"));
  await app.button("Arena").click();
  await expect(progress(app)).toContainText("4 of 10 games");
  await expect(ratings(app)).toContainText([/rookie\+.*3–0–1/, /rookie:drift=0−.*1–0–3/]);
  await expect(page.getByText("Pitlane 0.0.1 began this study")).toBeVisible();
  await expect(app.button("Resume")).toBeHidden();
});

for (const cause of ["storage is full", "A newer Pitlane"]) {
  test(`games that cannot be stored are still played and downloaded: ${cause}`, async ({ app, page, context }) => {
    const [devtools, { origin }] = [await context.newCDPSession(page), new URL(page.url())];
    if (cause.includes("full")) await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    else await store(app, { version: 2 });
    await startLadder(app, ROOKIES, { Games: "40" });
    await finished(app);
    await expect(app.alert()).toContainText(cause);
    await enter(app, "Ladder", { Games: "6" });
    await app.button("Start the ladder").click();
    await finished(app, "6 games");
    await page.getByRole("button", { name: /^Ladder: 3 bots 40 games/ }).click();
    await finished(app, "40 games");
    expect(gamesOf(await file(app, "Journal"))).toHaveLength(40);
  });
}
