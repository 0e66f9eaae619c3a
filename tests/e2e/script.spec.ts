import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { Playground, test } from "./playground.ts";
import { exported, linkOf, replayOf } from "./sharing.ts";

const editor = (app: Playground) => app.textbox("Your bot's code");
const log = (app: Playground) => app.page.getByRole("region", { name: "Log", exact: true });
const faultyLine = (app: Playground) => app.page.locator(".cm-fault");

/** Eight lines for the one-pod leagues. `extra` is line 6, and may span more. */
const bot = (extra = "") => `let turn = 0;
while (true) {
  const [, , x, y, , angle] = readline().split(" ").map(Number);
  readline();
  turn++;
  ${extra}
  console.log(x, y, Math.abs(angle) < 60 ? 70 : 10);
}`;

async function open(app: Playground, league = "Wood") {
  await app.button("Your bot").click();
  await app.select("League").selectOption(league);
  await app.select("Opponent").selectOption("rookie");
}

async function write(app: Playground, code: string) {
  await editor(app).press("ControlOrMeta+a");
  await app.page.keyboard.insertText(code);
}

async function run(app: Playground, code: string) {
  await write(app, code);
  await app.button("Run").click();
}

async function finish(app: Playground) {
  await app.button("Pause").click();
  await expect(async () => {
    await app.slider("Turn").press("End");
    await expect(app.result()).toContainText("wins", { timeout: 500 });
  }).toPass({ intervals: [0] });
}

for (const league of ["Wood", "Gold"]) {
  test(`the starter races to the finish in ${league}, and keeps its seat for the next race`, async ({ app }) => {
    await open(app, league);
    await app.select("Your seat").selectOption("Seat 1");
    await expect(app.select("Opponent")).toHaveValue("rookie");
    await app.button("Run").click();
    await finish(app);
    await expect(app.result()).toContainText("crossed the finish line first");
    await expect(app.result()).toContainText("Your bot");
    await expect(app.alert()).toHaveCount(0);
    await app.button("Next race").click();
    await app.pauseAt(5);
    await expect(log(app)).toContainText("turn 5 → 6");
  });
}

test("a bot in CodinGame's older, sloppy style plays, and its log is text", async ({ app }) => {
  await open(app);
  await run(
    app,
    `var location = 0, name = 7;
for (;;) {
  inputs = readline().split(" "); readline();
  for (i = 0; i < 2; i++) location++
  for (var j = 0 /* none */; ; ) break
  do name++; while (false)
  with (Math) print(inputs[2] + " " + inputs[3] + " " + max(50, 60));
  printErr("<b>%d</b>", location, { name: name });
}`,
  );
  await app.pauseAt(3);
  await expect(log(app)).toContainText('<b>8</b> {"name":11}');
});

test("a fault loses the game and marks its line, and the page lives on", async ({ app }) => {
  const late = "did not answer in time";
  const crashed = "stopped before answering";
  const faults: [code: string, line: number, message: string, verdict: string][] = [
    [bot("if (turn === 3) missing();"), 6, "missing is not defined", crashed],
    [bot("if (turn === 3) throw 'no';"), 6, "It threw no", crashed],
    [bot("const = 1;"), 6, "SyntaxError", crashed],
    [`"use strict"; ${bot("undeclared = 1;")}`, 6, "undeclared is not defined", crashed],
    [bot("(function again() { again(); })();"), 6, "call stack", crashed],
    [bot("while (turn === 3) {\n for (let i = 0; i < 999; i++);\n}"), 6, "loop was still running", late],
    [`function help() { for (let i = 0; i < 999; i++); }\n${bot("for (;;) help();")}`, 7, "still running", late],
    [bot("for (let i = 0; i < 4; i++) i--;"), 6, "loop was still running", late],
    [bot("while (true) try { for (;;); } catch {}"), 6, "loop was still running", late],
    [bot("while (true) console.error('x'.repeat(1000));"), 6, "loop was still running", late],
    [bot("if (turn === 2) readline();"), 6, "read past the end", late],
    [bot("if (turn === 2) console.log('1.5 2 3');"), 6, '"1.5 2 3"', "instead of two whole numbers"],
    [bot("for (;;) console.log('x'.repeat(1000));"), 6, "more than 64 kB", "64 kB"],
  ];
  await open(app);
  for (const [code, line, message, verdict] of faults) {
    await run(app, code);
    await expect(app.alert()).toContainText(new RegExp(`^Line ${line}:.*${message}`));
    await expect(faultyLine(app)).toHaveText(code.split("\n")[line - 1].trim());
    await expect(app.result()).toContainText("Rookie wins");
    await expect(app.result()).toContainText(verdict);
    expect((await log(app).locator("pre").innerText()).length).toBeLessThan(4200);
  }
  await run(app, bot());
  await app.runs();
  await expect(faultyLine(app)).toHaveCount(0);
  await expect(app.alert()).toHaveCount(0);
});

test("a bot that ends, or is stuck where no loop shows, loses too", async ({ app }) => {
  await open(app);
  await run(app, "readline();");
  await expect(app.alert()).toContainText("The program ended");
  await run(app, bot("if (turn === 2) /(a+)+b/.test('a'.repeat(60));"));
  await expect(app.result()).toContainText("did not answer in time");
  await expect(app.page.locator("iframe")).toHaveCount(0);
});

test("a bot that meddles with its sandbox's messages loses", async ({ app }) => {
  await open(app);
  await run(app, bot("TextDecoder.prototype.decode = () => 'x'.repeat(1e5);"));
  await expect(app.alert()).toContainText("a message that it should not");
  await expect(app.result()).toContainText("Rookie wins");
});

test("a bot does no work while the tab is hidden, and plays on after", async ({ app }) => {
  await open(app);
  await run(app, bot("for (const from = Date.now(); Date.now() < from + 20; ); console.error('counted', turn);"));
  await expect(log(app)).toContainText("counted");
  await app.setHidden(true);
  expect(await app.page.locator("iframe").count()).toBe(0);
  await app.setHidden(false);
  await app.pauseAt(30);
  await expect(log(app)).toContainText("counted 31");
});

test("a slow turn loses, unless the limit is generous", async ({ app }) => {
  await open(app);
  await run(app, bot("for (const from = Date.now(); turn === 2 && Date.now() < from + 1500; );"));
  await expect(app.alert()).toContainText("The limit is 75 ms");
  await app.select("Time a turn").selectOption("generous");
  await app.pauseAt(5);
  await expect(app.alert()).toHaveCount(0);
});

test("a bot reaches neither the page, nor storage, nor the network", async ({ page }) => {
  // Without the `app` fixture, which counts even a blocked request as a problem.
  await page.goto("./");
  const app = new Playground(page);
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    await open(app);
    await run(
      app,
      `const url = "http://${address}/";
const doors = {
  page: () => [document, parent, top],
  localStorage: () => localStorage.length,
  indexedDB: () => indexedDB.open("pitlane"),
  caches: () => caches.keys(),
  fetch: () => fetch(url, { mode: "no-cors" }),
  importScripts: () => importScripts(url),
  import: () => import(url),
  request: () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
  socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("ws://${address}/"), { onopen, onerror })),
};
const tries = Object.entries(doors).map(async ([name, door]) => (await door(), name));
Promise.allSettled(tries).then((results) => {
  console.error(origin, results.length, "tried, open:", results.flatMap(({ value }) => value ?? []));
  throw "done";
});`,
    );
    await expect(log(app)).toContainText("null 9 tried, open: []");
    expect(connections).toBe(0);
    await fetch(`http://${address}/`);
    expect(connections).toBe(1);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("after a branch the bot has the memory of the recorded turns, even against a clock", async ({ app }) => {
  await open(app);
  await app.select("Opponent").selectOption("magus");
  await run(app, bot("console.error('counted', turn);"));
  await app.pauseAt(20);
  await app.button("Watch").click();
  await app.slider("Plans a turn").press("ArrowRight");
  await app.seek(30);
  await app.more("Seat 1");
  await app.type("Time a turn, typed", "2");
  await app.seek(36);
  await app.button("Your bot").click();
  await expect(log(app)).toContainText("counted 37");
  await expect(app.alert()).toHaveCount(0);

  await app.button("Stop").click();
  await expect(app.page.locator("iframe")).toHaveCount(0);
  await app.seek(45);
  await expect(log(app)).not.toContainText("counted");
});

test("the editor loads on demand, saves, undoes the starter and lets Tab go", async ({ app }) => {
  const hasEditor = () =>
    app.page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /editor-.*\.js/.test(name)));
  expect(await hasEditor()).toBe(false);
  await open(app);
  await write(app, "// mine");
  expect(await hasEditor()).toBe(true);
  await app.page.keyboard.press("Tab");
  await expect(editor(app)).not.toBeFocused();

  await app.page.reload();
  await app.button("Your bot").click();
  await expect(editor(app)).toHaveText("// mine");
  await expect(app.page.locator("iframe")).toHaveCount(0);
  await app.button("Starter").click();
  await expect(editor(app)).toContainText("A bot for the");
  await app.button("Back to my code").click();
  await expect(editor(app)).toHaveText("// mine");
  await app.button("Starter").click();
  await editor(app).press("ControlOrMeta+z");
  await expect(editor(app)).toHaveText("// mine");
});

test("a race of one's own bot is exported and shared, and its seat's sliders say that they wait", async ({ app }) => {
  await open(app);
  await app.select("Your seat").selectOption("Seat 1");
  await run(app, bot("console.error('counted', turn);"));
  await app.pauseAt(4);
  expect((await replayOf(app)).turns[3].moves[0].log).toBe("counted 4\n");
  await app.button("Export").click();
  await app.textbox("To turn").fill("20");
  await app.select("Width").selectOption("480");
  await exported(app, "Make the GIF");
  expect((await replayOf(app)).turns.length).toBeGreaterThanOrEqual(20);

  await app.button("Watch").click();
  await expect(app.page.getByText("Your own bot has this seat")).toBeVisible();
  await app.page.goto(await linkOf(app, "Exact replay"));
  await app.button("Input and output").click();
  await expect(app.button("Back to live racing")).toBeVisible();
  await expect(app.page.getByRole("figure", { name: "Log" }).first()).toContainText("counted 5");
});
