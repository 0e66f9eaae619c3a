// What other people's servers, policies and browsers do to an embed, and what it costs them.

import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findPrograms } from "../../scripts/lib/browsers.mjs";
import { finish, PINNED, QUICK, races, SCRIPT, SITE, test } from "./hosts.ts";
import { Playground } from "./playground.ts";

const BUDGET_BYTES = 350_000;
const PLAYER = `<pitlane-player ${QUICK} autoplay style="width:500px"></pitlane-player>`;
const SANDBOXED = `<iframe sandbox="allow-scripts" width="500" height="420"
  src="${PINNED}embed.html#seats=magus:plans=64+rookie&seed=1&options=max_turns=40&autoplay"></iframe>`;

test("all that a race downloads fits the budget", async ({ visit, hosts }) => {
  await races(await visit(`<pitlane-player controls="depth" editable autoplay></pitlane-player>`));
  const sizes = hosts.served.map(({ path, body }) => [path, gzipSync(body).length]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.log(`An embedded race downloads ${total} bytes gzipped.`);
  expect(total, `${sizes.join("\n")}\nOnly a release build can pass.`).toBeLessThanOrEqual(BUDGET_BYTES);
});

test("it runs in a sandboxed frame, and follows the frame's address", async ({ page, hosts }) => {
  await page.goto(hosts.post(SANDBOXED));
  const player = page.frameLocator("iframe").locator("pitlane-player");
  await races(player);
  await page.locator("iframe").evaluate((frame) => {
    frame.src = frame.src.replace("magus:plans=64", "jeff06:plans=64");
  });
  await expect(player.getByRole("list", { name: "Standings" })).toContainText("Jeff06");
});

test("the engine loads whatever its MIME type", async ({ visit, hosts }) => {
  hosts.alter = (path) => path.endsWith(".wasm") && { headers: { "content-type": "application/octet-stream" } };
  await races(await visit(PLAYER));
});

test("a missing engine is explained in place and in an event, and another try can work", async ({ visit, hosts }) => {
  hosts.alter = (path) =>
    path.endsWith(".wasm") && { status: 404, body: "<h1>No</h1>", headers: { "content-type": "text/html" } };
  const player = await visit(`${PLAYER}<script>
    document.querySelector("pitlane-player").addEventListener("error", ({ detail }) => window.said = detail.message);
  </script>`);
  await expect(player.getByRole("alert")).toContainText(/The engine is missing: .*\.wasm answered 404/);
  expect(await player.evaluate(() => window.said)).toContain("answered 404");
  hosts.alter = () => undefined;
  await player.evaluate((element) => element.setAttribute("seed", "2"));
  await races(player);
});

test("a browser without SIMD is told so", async ({ visit, page }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await expect((await visit(PLAYER)).getByRole("alert")).toContainText("lacks WebAssembly SIMD");
});

test("a sandboxed frame whose server sends no CORS says so", async ({ page, hosts }) => {
  hosts.alter = () => ({ headers: { "access-control-allow-origin": "https://example.org" } });
  await page.goto(hosts.post(SANDBOXED));
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("must be served with CORS");
});

const site = new URL(SITE).origin;
for (const [policy, explanation] of [
  ["script-src SITE", "wasm-unsafe-eval"],
  ["script-src SITE 'wasm-unsafe-eval'", "must allow blob: workers"],
  ["connect-src 'self'", "connect-src"],
]) {
  test(`the policy ${policy} is explained`, async ({ page, hosts }) => {
    await page.goto(hosts.post(SCRIPT + PLAYER, { "content-security-policy": policy.replace("SITE", site) }));
    await expect(page.getByRole("alert")).toContainText(explanation);
  });
}

test("it runs under the least policy that the manual gives", async ({ page, hosts }) => {
  const policy = `default-src 'none'; script-src ${site} 'wasm-unsafe-eval'; connect-src ${site}; worker-src blob:`;
  await page.goto(hosts.post(SCRIPT + PLAYER, { "content-security-policy": policy }));
  await races(page.locator("pitlane-player"));
  await expect(page.locator(".root")).toHaveCSS("display", "flex");
});

test("the Share dialog previews each snippet, and each shows the same race in a post", async ({ page, hosts }) => {
  await page.goto(SITE);
  const app = new Playground(page);
  await app.runs();
  await app.button("Share").click();
  await app.button("Embed").click();
  await app.select("Theme").selectOption("dark");
  await races(page.locator("figure pitlane-player"));
  const element = await app.textbox("Snippet").inputValue();
  await app.select("Form").selectOption("frame");
  await races(page.frameLocator("figure iframe").locator("pitlane-player"));
  const frame = await app.textbox("Snippet").inputValue();
  await app.select("What to show").selectOption("exact");
  await expect(app.textbox("Snippet")).toHaveValue(/embed\.html#[^"]*race=/);
  await expect(page.frameLocator("figure iframe").locator("canvas")).toBeVisible();
  expect(element).toContain(`${PINNED}pitlane-embed.js`);

  const heightOf = async (html) => {
    await page.goto(hosts.post(html));
    return (await page.locator("pitlane-player").boundingBox()).height;
  };
  // As a feed shows it.
  const reserved = await heightOf(element.replace(/<script.*<\/script>/, ""));
  await expect(page.getByRole("link", { name: "Watch this in Pitlane" })).toHaveAttribute("href", /#race=/);
  await heightOf(element);
  const player = page.locator("pitlane-player");
  await races(player);
  expect((await player.boundingBox()).height).toBe(reserved);
  await expect(page.locator(".root")).toHaveAttribute("data-theme", "dark");

  const standingsAt12 = async (player) => {
    await player.evaluate((element) => [element.pause(), element.seek(12)]);
    await expect.poll(() => player.evaluate((element) => element.turn)).toBe(12);
    return player.getByRole("list", { name: "Standings" }).textContent();
  };
  const standings = await standingsAt12(player);
  await page.goto(hosts.post(frame));
  const framed = page.frameLocator("iframe").locator("pitlane-player");
  await expect(framed.locator("canvas")).toBeVisible();
  expect(await standingsAt12(framed)).toBe(standings);
});

test("Firefox plays the same race, in the element and in a sandboxed frame", async ({ visit, hosts }) => {
  test.slow();
  const expected = await finish(await visit(PLAYER));
  const [executablePath] = findPrograms(["Firefox"]);
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  const endOf = async (frame) => {
    await frame.waitForFunction(() => document.querySelector("pitlane-player")?.turn > 0, { timeout: 60_000 });
    return finish(await frame.$("pitlane-player"));
  };
  try {
    const page = await firefox.newPage();
    await page.goto(hosts.post(SCRIPT + PLAYER.replace("autoplay", 'autoplay controls="depth"')));
    expect(await endOf(page)).toEqual(expected);
    expect(await page.$eval("pitlane-player >>> .links a", (link) => link.href)).toContain(`${SITE}#race=`);
    await (await page.$('pitlane-player >>> [aria-label="Turns ahead"]')).press("ArrowRight");
    await page.waitForSelector('pitlane-player >>> [aria-valuetext="7 turns"]');

    await page.goto(hosts.post(SANDBOXED));
    expect(await endOf(await page.waitForFrame((frame) => frame.url().includes("embed.html")))).toEqual(expected);
  } finally {
    await firefox.close();
  }
});
