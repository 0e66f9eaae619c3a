// The page as a visitor handles it. Every test also fails on a console error, or on a request to another host.
import { test as base, expect, type Page } from "@playwright/test";

/** A place on the canvas, as shares of its width and height. */
export type Spot = [number, number];

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const LOOP = Array.from({ length: 25 }, (_, step): Spot => {
  const angle = (step / 24) * 2 * Math.PI;
  return [0.5 + 0.3 * Math.cos(angle), 0.5 + 0.25 * Math.sin(angle)];
});

const EAGERLY = { intervals: [25, 50, 100] };

export class Playground {
  constructor(readonly page: Page) {}

  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  slider = (name: string) => this.page.getByRole("slider", { name, exact: true }).first();
  select = (name: string) => this.page.getByRole("combobox", { name, exact: true });
  textbox = (name: string) => this.page.getByRole("textbox", { name, exact: true });
  canvas = () => this.page.locator("canvas");
  alert = () => this.page.getByRole("alert");
  result = () => this.page.getByRole("status", { name: "Result" });
  standings = () => this.page.getByRole("list", { name: "Standings" });
  checkpoints = () => this.page.getByRole("status", { name: "Checkpoints" });
  turn = async () => Number((await this.page.locator(".turn-count").textContent())?.replace("turn", ""));
  picture = () => this.canvas().evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

  async more(page: string) {
    if (!(await this.button(page).isVisible())) await this.page.locator("summary").click();
    await this.button(page).click();
  }

  async type(name: string, text: string) {
    await this.textbox(name).fill(text);
    await this.textbox(name).press("Enter");
  }

  /** Waits until the race has moved on by some turns. */
  async runs(turns = 3) {
    const from = await this.turn();
    await expect.poll(this.turn, EAGERLY).toBeGreaterThanOrEqual(from + turns);
  }

  /** Moves the playhead, and waits until it is there. */
  async seek(turn: number) {
    await this.slider("Turn").fill(String(turn));
    await expect.poll(this.turn, EAGERLY).toBe(turn);
  }

  /** Pauses on a turn, with the bots' plans for it in the picture. */
  async pauseAt(turn: number) {
    if (await this.button("Pause").isVisible()) await this.button("Pause").click();
    await this.seek(turn + 1);
    await this.seek(turn);
  }

  /** Picks a file with this text. */
  open(name: string, text: string) {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
    return this.page.getByLabel("Replay or track").setInputFiles(file);
  }

  /** A headless browser never hides a tab, so the page is told that it has. */
  setHidden(value: boolean) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  }

  /** Presses at the first spot, moves through the rest, and lets go after `beforeRelease`. */
  async mouse(spots: Spot[], beforeRelease?: () => Promise<void>) {
    const [first, ...rest] = await this.#pixels(spots);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await beforeRelease?.();
    await this.page.mouse.up();
  }

  async finger(spots: Spot[]) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const [index, point] of (await this.#pixels(spots)).entries()) {
      await devtools.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async #pixels(spots: Spot[]) {
    const { x, y, width, height } = await this.canvas().evaluate((canvas) => canvas.getBoundingClientRect().toJSON());
    return spots.map(([across, down]) => ({ x: x + across * width, y: y + down * height }));
  }
}

export const test = base.extend<{ app: Playground }>({
  // Without a graphics card, painting is most of a test's work. This is a quarter of the pixels.
  deviceScaleFactor: 0.5,
  app: async ({ page, baseURL }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      const isLocal = url.startsWith("blob:") || new URL(url).origin === new URL(String(baseURL)).origin;
      if (!isLocal) problems.push(`a request to ${url}`);
    });
    // The first draw is the opening race's seed, so every test starts on the same track.
    await page.addInitScript(() => {
      crypto.getRandomValues = (bytes) => {
        delete crypto.getRandomValues;
        return bytes.fill(1);
      };
    });
    await page.goto("./");
    await expect(page.locator("canvas")).toBeVisible();
    await use(new Playground(page));
    expect(problems).toEqual([]);
  },
});
