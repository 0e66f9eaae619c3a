// Links and files, as a visitor gets them from the page.
import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import type { Playground } from "./playground.ts";

export const sample = async (name: string) =>
  JSON.parse(await readFile(new URL(`../formats/${name}`, import.meta.url), "utf8"));

export const hashOf = (link: object | Buffer) =>
  `#race=${deflateSync(Buffer.isBuffer(link) ? link : JSON.stringify(link)).toString("base64url")}`;

export const notice = (app: Playground) => app.page.getByRole("status", { name: "Notice" });

export const storage = (app: Playground) => app.page.evaluate(() => ({ ...localStorage }));

/** Presses a button in a dialog, and returns the file that it gives. */
export async function exported(app: Playground, button: string) {
  const dialog = app.page.getByRole("dialog");
  if (!(await dialog.isVisible())) await app.button("Export").click();
  const download = app.page.waitForEvent("download");
  await dialog.getByRole("button", { name: button, exact: true }).click();
  const file = await readFile(await (await download).path());
  await app.button("Close").click();
  return file;
}

export const replayOf = async (app: Playground) => JSON.parse(String(await exported(app, "Replay")));

export async function linkOf(app: Playground, kind: "Live link" | "Exact replay") {
  await app.button("Share").click();
  await expect(app.textbox(kind)).toHaveValue(/#race=/);
  const link = await app.textbox(kind).inputValue();
  await app.button("Close").click();
  return link;
}
