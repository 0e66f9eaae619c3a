// The element, in a page of another origin.

import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { finish, frames, QUICK, races, SITE, test, turnOf } from "./hosts.ts";
import { PHONE, Playground } from "./playground.ts";
import { hashOf, sample } from "./sharing.ts";

const GAP = '<div style="height:3000px"></div>';
const set = (player, attributes) =>
  player.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);
const picture = (player) => player.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("it waits to be played, and follows play, pause and seek", async ({ visit, page }) => {
  const player = await visit(`<pitlane-player ${QUICK}></pitlane-player>`);
  await expect(player.getByRole("button", { name: "Watch" })).toBeVisible();
  await player.evaluate((element) => {
    window.turns = [];
    element.addEventListener("turn", ({ detail }) => window.turns.push(detail.turn));
    element.play();
  });
  await races(player);
  await player.evaluate((element) => {
    element.pause();
    element.seek(20);
  });
  await expect.poll(() => turnOf(player)).toBe(20);
  await frames(page, 20);
  expect(await page.evaluate(() => window.turns.at(-1))).toBe(20);
  expect(await finish(player)).toMatchObject({ errors: [0, 0], turns: await turnOf(player) });
  await player.getByRole("button", { name: "Again" }).click();
  await expect(player.getByRole("button", { name: "Again" })).toBeHidden();
  await races(player);
});

test("changing an attribute updates it, and a bad one is explained until it is mended", async ({ visit }) => {
  const player = await visit(`<pitlane-player ${QUICK} start="9"><a href="/">Fallback</a></pitlane-player>`);
  await expect.poll(() => turnOf(player)).toBe(9);
  await expect(player.getByText("Fallback")).toBeHidden();
  for (const change of [{ layers: "none" }, { layers: "-trails +hit-circles" }, { theme: "dark" }]) {
    const before = await picture(player);
    await set(player, change);
    await expect.poll(() => picture(player)).not.toBe(before);
  }
  await set(player, { seats: "rookie: drift = 2, block=false  jeff06:plans=16", controls: "drift 2:depth" });
  await expect(player.getByRole("list", { name: "Standings" })).toContainText(/Rookie.*Jeff06/);
  await expect(player.getByRole("slider", { name: "Drift allowance" })).toHaveAttribute("aria-valuetext", "2 turns");

  for (const [name, bad, good, message] of [
    ["seats", "magos rookie", "rookie magus:plans=16", 'unknown bot "magos"'],
    ["seats", "guest rookie", "rookie magus:plans=16", "must be built-in bots"],
    ["controls", "dept", "", 'no parameter "dept"'],
    ["layers", "<b>trail", "", 'Unknown layer "<b>trail"'],
    ["theme", "blue", "auto", "auto, dark or light"],
    ["seed", "1.5", "2", "must be a whole number"],
    ["track", "[[1,2]]", "[[2000,2000],[9000,7000]]", /Track: .*checkpoints/],
    ["game", "chess", "Racing", 'game "chess"'],
  ]) {
    await set(player, { [name]: bad });
    await expect(player.getByRole("alert")).toContainText(message);
    await expect(player.getByText("Fallback")).toBeVisible();
    await set(player, { [name]: good });
    await expect(player.locator("canvas")).toBeVisible();
  }
});

test("it loads and plays only while it is in view", async ({ visit, page, hosts }) => {
  const player = await visit(`${GAP}<pitlane-player ${QUICK} autoplay></pitlane-player>`);
  await frames(page, 10);
  expect(hosts.served.map(({ path }) => path).join()).not.toContain("parts/");
  await races(player);
  await page.evaluate(() => scrollTo(0, 0));
  await frames(page, 10);
  const stopped = await turnOf(player);
  await frames(page, 30);
  expect(await turnOf(player)).toBe(stopped);
  await races(player, stopped + 1);
});

test("ten on a page share one download", async ({ visit, hosts }) => {
  const one = `<pitlane-player ${QUICK} autoplay speed="0.5" style="display:inline-block;width:240px;height:260px"></pitlane-player>`;
  const players = await visit(one.repeat(10));
  for (const player of await players.all()) await races(player, 1);
  const paths = hosts.served.map(({ path }) => path);
  expect(paths.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  expect(new Set(paths).size).toBe(paths.length);
});

test("added and removed 100 times, it leaves no worker", async ({ visit, page }) => {
  await page.addInitScript(() => {
    window.workers = { started: 0, alive: new Set() };
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        workers.started++;
        workers.alive.add(this);
      }
      terminate() {
        super.terminate();
        workers.alive.delete(this);
      }
    };
  });
  await visit(`<template><pitlane-player ${QUICK} autoplay style="width:300px"></pitlane-player></template>`);
  const { started, alive } = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    for (let round = 0; round < 100; round++) {
      const before = workers.started;
      const player = document.importNode(document.querySelector("template").content.firstChild);
      document.body.append(player);
      // In turn: at once, while it loads, while its workers start, and in mid-race.
      if (round % 4 === 1) await frame().then(frame);
      while (round % 4 > 1 && workers.started === before) await frame();
      if (round % 20 === 3) while (player.turn === 0) await frame();
      player.remove();
    }
    await frame();
    return { started: workers.started, alive: workers.alive.size };
  });
  expect(started).toBeGreaterThanOrEqual(100);
  expect(alive).toBe(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("it takes neither the wheel nor the page's keys", async ({ visit, page }) => {
  const player = await visit(`<pitlane-player ${QUICK} editable style="width:600px"></pitlane-player>${GAP}`);
  await player.locator("canvas").click({ position: { x: 20, y: 20 } });
  const presses = ["Space", "End", "PageDown", "ArrowDown"].map((key) => () => page.keyboard.press(key));
  for (const scroll of [() => page.mouse.wheel(0, 200), ...presses]) {
    await page.evaluate(() => scrollTo(0, 0));
    await scroll();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  }
  expect(await turnOf(player)).toBe(0);
});

test("it neither inherits nor leaks styles, and passes axe", async ({ visit, page }) => {
  const player = await visit(`<button class="primary">Ours</button>
    <pitlane-player ${QUICK} controls="depth" editable style="width:600px;height:500px"></pitlane-player>`);
  await expect(player.getByRole("link", { name: "Open in Pitlane" })).toBeVisible();
  await expect(page.getByText("Ours")).toHaveCSS("border-radius", "0px");
  await expect(page.locator("body")).toHaveCSS("margin-left", "8px");

  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const { violations } = await player.evaluate((element) => axe.run(element));
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

  const looks = () =>
    player.evaluate(({ shadowRoot }) =>
      Array.from(shadowRoot.querySelectorAll(".root *"), (part) => {
        const style = getComputedStyle(part);
        return ["font", "color", "letter-spacing", "text-transform", "direction", "white-space", "width"]
          .map((name) => style.getPropertyValue(name))
          .join();
      }),
    );
  const before = await looks();
  await page.addStyleTag({
    content: `* { font: italic 40px/3 serif !important; color: red; letter-spacing: 5px; text-transform: uppercase;
      direction: rtl; white-space: pre; --accent: red; --text: red }`,
  });
  expect(await looks()).toEqual(before);
});

test("a reader tunes a bot, edits the track, and opens both in Pitlane", async ({ visit, page }) => {
  const player = await visit(`<pitlane-player ${QUICK} track="[[2000,2000],[14000,2000],[8000,7000]]"
    controls="depth" editable style="width:700px"></pitlane-player>`);
  const embed = new Playground(page);
  await embed.slider("Turns ahead").press("ArrowRight");
  await embed.button("Edit the track").click();
  await embed.mouse([[0.2, 0.75]]);
  await expect(embed.checkpoints()).toHaveText("4 checkpoints");
  await embed.button("Race").click();
  await races(player);

  await page.goto(await player.getByRole("link", { name: "Open in Pitlane" }).getAttribute("href"));
  expect(page.url()).toContain(`${SITE}#race=`);
  await expect(embed.slider("Turns ahead")).toHaveAttribute("aria-valuetext", "7 turns");
  await embed.button("Share").click();
  await embed.button("Embed").click();
  await expect(embed.textbox("Snippet")).toHaveValue(/"checkpoints":\[(\[\d+,\d+\],?){4}\]/);
});

test("it shows a replay from a file or from a link, and explains a missing file", async ({ visit, hosts }) => {
  const replay = await sample("replay-v1.json");
  hosts.blog.set("/race.json", { body: JSON.stringify(replay) });
  hosts.blog.set("/gone.json", { status: 404 });
  const link = SITE + hashOf({ version: 1, engine: replay.engine, exact: { replay, turn: 0 } });
  const players = await visit(`<style>pitlane-player { display: inline-block; width: 400px }</style>
    <pitlane-player replay="race.json"></pitlane-player><pitlane-player race="${link}"></pitlane-player>
    <pitlane-player replay="gone.json"></pitlane-player>`);
  for (const index of [0, 1]) {
    expect(await finish(players.nth(index))).toMatchObject({ ranks: replay.result.ranks, turns: replay.turns.length });
  }
  await expect(players.last().getByRole("alert")).toContainText("Cannot open gone.json: its server answered 404");
});

test("with reduced motion it does not start by itself", async ({ visit, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const player = await visit(`<pitlane-player ${QUICK} autoplay></pitlane-player>`);
  await player.getByRole("button", { name: "Watch" }).click();
  await races(player);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe scrolls the page, even in the editor, where a tap adds a checkpoint", async ({ visit, page }) => {
    await visit(`<pitlane-player ${QUICK} track="[[2000,1000],[14000,1000]]" editable></pitlane-player>${GAP}`);
    const embed = new Playground(page);
    await embed.button("Edit the track").click();
    await embed.finger([[0.5, 0.8]]);
    await expect(embed.checkpoints()).toHaveText("3 checkpoints");
    await embed.finger([0.9, 0.8, 0.6, 0.4, 0.2].map((down) => [0.2, down]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(embed.checkpoints()).toHaveText("3 checkpoints");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
