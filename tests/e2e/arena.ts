// The Arena view, as a visitor handles it.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import type { Playground } from "./playground.ts";

export const ROOKIES = ["rookie", "rookie:drift=1.5", "rookie:block=false"];

export const progress = (app: Playground) => app.page.getByRole("region", { name: "Progress" });
export const verdict = (app: Playground) => app.page.getByRole("region", { name: "Verdict" });
export const ratings = (app: Playground) => app.page.getByRole("region", { name: "Ratings" }).locator("tbody tr");

export const counted = async (app: Playground) =>
  Number((await progress(app).locator("progress").getAttribute("value")) ?? 0);

export const finished = (app: Playground, games = "") => expect(progress(app)).toContainText(`Finished after ${games}`);

export const passes = (app: Playground, games: number) => expect.poll(() => counted(app)).toBeGreaterThan(games);

export async function enter(app: Playground, kind: "Compare" | "Ladder" | "Tune", more: Record<string, string> = {}) {
  await app.button("Arena").click();
  await app.button(kind).click();
  if (!(await app.page.locator(".planner details[open]").count())) await app.page.locator(".planner summary").click();
  for (const [name, text] of Object.entries(more)) await app.type(name, text);
}

/** Starts a ladder of these seats, as a visitor would who had picked them on an earlier visit. */
export async function startLadder(app: Playground, seats: string[], more: Record<string, string>, workers = 2) {
  await app.page.evaluate(
    (racing) => localStorage.setItem("pitlane:arena-ladders", JSON.stringify({ version: 1, value: { racing } })),
    seats,
  );
  await enter(app, "Ladder", more);
  await app.select("Workers").selectOption(String(workers));
  await app.button("Start the ladder").click();
}

export async function file(app: Playground, format: "CSV" | "JSON" | "Journal") {
  const download = app.page.waitForEvent("download");
  await app.button(format).click();
  return readFile(await (await download).path(), "utf8");
}

/** The ids of a journal's games, in order. */
export const gamesOf = (journal: string): number[] =>
  journal
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).game?.id ?? [])
    .sort((one, other) => one - other);
