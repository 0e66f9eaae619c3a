// Two servers, as embedding has: Pitlane's site under a sub-path, and someone's blog on another origin.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import { extname, join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { root } from "../../scripts/lib/commands.mjs";
import { version } from "../../scripts/lib/package.mjs";

/** Each of Playwright's workers takes the next two. */
const port = Number(process.env.PITLANE_TEST_PORT ?? 4317) + 2 * Number(process.env.TEST_PARALLEL_INDEX ?? 0);
export const BLOG = `http://127.0.0.1:${port + 1}/`;
export const SITE = `http://localhost:${port + 2}/projects/pitlane/`;
export const PINNED = `${SITE}pkg/${version}/`;
export const SCRIPT = `<script type="module" src="${SITE}pkg/pitlane-embed.js"></script>`;
/** Cheap bots and a short race. */
export const QUICK = 'seats="magus:plans=64 rookie" seed="1" options="max_turns=40"';

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

interface Reply {
  body?: string | Buffer;
  status?: number;
  headers?: Record<string, string>;
}

export class Hosts {
  /** By path. Anything else is one blank page. */
  readonly blog = new Map<string, Reply>();
  /** Each file that the site has sent. */
  readonly served: { path: string; body: Buffer }[] = [];
  /** Changes what the site sends for a path. */
  alter: (path: string) => Reply | undefined = () => undefined;
  #pages = 0;

  /** Puts a page on the blog, and returns its address. */
  post(html: string, headers: Record<string, string> = {}) {
    const path = `post-${this.#pages++}`;
    const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title>';
    this.blog.set(`/${path}`, { body: `<!doctype html><html lang="en">${head}<body>${html}`, headers });
    return BLOG + path;
  }

  serveBlog: RequestListener = (request, response) => {
    const { body = "", status = 200, headers } = this.blog.get(request.url ?? "") ?? {};
    response.writeHead(status, { "content-type": "text/html", ...headers }).end(body);
  };

  /** As GitHub Pages does: any origin may read a file, and there is no other special header. */
  serveSite: RequestListener = async (request, response) => {
    const address = new URL(request.url ?? "", SITE).href;
    const path = address.slice(SITE.length).replace(/(?<=^|\/)$/, "index.html");
    const file = address.startsWith(SITE) ? await readFile(join(root, "dist", path)).catch(() => {}) : undefined;
    if (!file) return void response.writeHead(404).end();
    const { body = file, status = 200, headers } = this.alter(path) ?? {};
    this.served.push({ path, body: file });
    const type = TYPES[extname(path)] ?? "image/svg+xml";
    response.writeHead(status, { "content-type": type, "access-control-allow-origin": "*", ...headers }).end(body);
  };
}

export const test = base.extend<{ hosts: Hosts; visit: (html: string) => Promise<Locator> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hosts: async ({}, use) => {
    const hosts = new Hosts();
    const servers = [
      createServer(hosts.serveBlog).listen(port + 1, "127.0.0.1"),
      createServer(hosts.serveSite).listen(port + 2, "localhost"),
    ];
    await Promise.all(servers.map((server) => once(server, "listening")));
    await use(hosts);
    for (const server of servers) server.close().closeAllConnections();
  },
  /** Opens a post that has the script. The test then fails on an uncaught error, or on a request to a third host. */
  visit: async ({ page, hosts }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => {
      const isOurs = [BLOG, SITE, "blob:"].some((start) => request.url().startsWith(start));
      if (!isOurs) problems.push(`a request to ${request.url()}`);
    });
    await use(async (html) => {
      await page.goto(hosts.post(SCRIPT + html));
      return page.locator("pitlane-player");
    });
    expect(problems).toEqual([]);
  },
});

export const turnOf = (player: Locator) => player.evaluate((element) => element.turn ?? 0);

/** Brings an element into view, and waits until its game has reached a turn. */
export async function races(player: Locator, turn = 3) {
  const look = (element) => {
    element.scrollIntoView({ block: "nearest" });
    return element.turn ?? 0;
  };
  await expect.poll(() => player.evaluate(look)).toBeGreaterThanOrEqual(turn);
}

/** Goes to the end of an element's game, and returns what its `end` event says. */
export function finish(player: Locator) {
  return player.evaluate(
    (element) =>
      new Promise((resolve, reject) => {
        element.addEventListener("end", ({ detail }) => resolve(detail));
        element.addEventListener("error", ({ detail }) => reject(new Error(detail.message)));
        element.seek(Infinity);
      }),
  );
}

/** Lets the page draw so many frames. */
export function frames(page: Page, count: number) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}
