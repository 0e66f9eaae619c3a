// What holds for every view: no axe-core finding, a fit at 360 px, the keyboard, reduced motion and a hidden tab.

import { expect } from "@playwright/test";
import axe from "axe-core";
import { enter, finished } from "./arena.ts";
import { PHONE, type Playground, test } from "./playground.ts";
import { sample } from "./sharing.ts";

const STILL = { contextOptions: { reducedMotion: "reduce" } } as const;

async function click(app: Playground, ...names: string[]) {
  for (const name of names) await app.button(name).click();
}

/** Each stop is reached from the one before. */
const TOUR: Record<string, (app: Playground) => Promise<unknown>> = {
  "the first screen": (app) => expect(app.button("Play the race")).toBeVisible(),
  "charts and a seat": async (app) => {
    await app.more("Seat 2");
    await click(app, "Charts");
  },
  "the whole race and the rules": (app) => click(app, "Whole race", "Rules"),
  "evolution and the layers": (app) => click(app, "Evolution", "Next generation", "Layers"),
  "a branch and the inspector": async (app) => {
    await click(app, "Input and output", "Branch here");
    await app.type("Velocity x", "500");
    await app.type("Velocity y", "fast");
  },
  share: (app) => click(app, "Share"),
  embed: (app) => click(app, "Embed"),
  export: (app) => click(app, "Close", "Export"),
  "a replay's result": async (app) => {
    await click(app, "Close");
    await app.open("race.json", JSON.stringify(await sample("replay-v1.json")));
    await expect(app.button("Back to live racing")).toBeVisible();
    await app.seek(6);
  },
  "the editor": (app) => click(app, "Draw a track", "Copy the last race's track", "Save"),
  driving: (app) => click(app, "Drive"),
  "a time trial": async (app) => {
    await click(app, "Time trial");
    await expect(app.page.getByRole("region", { name: "Best race" })).toContainText("turns a lap");
  },
  "the arena": async (app) => {
    await enter(app, "Ladder", { Games: "30" });
    await expect(app.button("Run a ladder")).toBeVisible();
  },
  "a ladder and its games": async (app) => {
    await click(app, "Run a ladder");
    await finished(app);
    await app.page.locator(".cross button").first().click();
  },
  "a tuned bot": async (app) => {
    await enter(app, "Tune", { Games: "32" });
    await click(app, "Start tuning");
    await expect(app.page.getByRole("button", { name: /^Apply/ })).toBeVisible();
  },
  "your bot": async (app) => {
    await click(app, "Your bot");
    await expect(app.textbox("Your bot's code")).toBeVisible();
  },
};

/** In the first theme by every rule, and in the other by the one rule that a theme can break. */
async function audit({ page }: Playground, stop: string) {
  const findings = [];
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const runOnly = colorScheme === "dark" ? ["color-contrast"] : undefined;
    const violations = await page.evaluate(
      async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations,
      runOnly,
    );
    findings.push(...violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes.map(({ target }) => target)}`));
  }
  expect.soft(findings, stop).toEqual([]);
}

test.describe("with reduced motion", () => {
  test.use(STILL);

  test("no view has an axe-core finding, in either theme", async ({ app }) => {
    test.slow();
    await app.page.evaluate(axe.source);
    for (const [stop, reach] of Object.entries(TOUR)) {
      await reach(app);
      await audit(app, stop);
    }
  });

  test("the page opens paused in mid-race, and nothing moves unasked", async ({ app, page }) => {
    await expect(app.button("Play the race")).toBeVisible();
    expect(await app.turn()).toBe(20);
    await click(app, "Draw a track");
    await expect(app.checkpoints()).toBeVisible();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await click(app, "Time trial");
    await expect(app.slider("Generation")).toHaveAttribute("aria-valuetext", "1 of 300");
    await click(app, "Watch", "Play the race");
    await app.runs();
  });

  test("the keyboard alone tunes, branches, exports and plays", async ({ app, page }) => {
    const { keyboard } = page;
    const tabTo = async (control: ReturnType<Playground["button"]>, key: string) => {
      const target = await control.elementHandle();
      for (let presses = 0; !(await target?.evaluate((element) => element.matches(":focus-visible"))); presses++) {
        expect(presses, `Tab never reached ${control}`).toBeLessThan(100);
        await keyboard.press("Tab");
      }
      await keyboard.press(key);
    };
    await expect(app.button("Play the race")).toBeVisible();
    await tabTo(app.button("Export"), "Enter");
    const download = page.waitForEvent("download");
    await tabTo(app.button("SVG"), "Enter");
    expect((await download).suggestedFilename()).toBe("pitlane-turn-20.svg");
    await keyboard.press("Escape");
    await expect(app.button("Export")).toBeFocused();

    await tabTo(app.button("Zoom in"), "Enter");
    await expect(app.button("Show the whole field")).toBeVisible();
    await tabTo(app.button("Branch here"), "Enter");
    await tabTo(app.textbox("Velocity x"), "ControlOrMeta+a");
    await keyboard.type("900\n");
    await expect(page.getByText("Branched at turn 20")).toBeVisible();
    await tabTo(app.button("Play on"), "Enter");
    await tabTo(app.slider("Turns ahead"), "ArrowRight");
    await expect(app.slider("Turns ahead")).toHaveAttribute("aria-valuetext", "7 turns");
    await app.runs();
  });
});

test.describe("at 360 px", () => {
  test.use({ ...PHONE, ...STILL });

  test("every view fits, and a slightly larger phone opens on three sliders", async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(app.slider("Mutation rate")).toBeInViewport();
    await page.setViewportSize(PHONE.viewport);
    for (const [stop, reach] of Object.entries(TOUR)) {
      await reach(app);
      const outside = await page.evaluate((width) => {
        const isOutside = ({ left, right }: DOMRect) => left < 0 || right > width;
        // The cross table scrolls within its own box.
        const controls = [
          ...document.querySelectorAll("button:not(.cross *), .cross, a, select, input, canvas, h2, p"),
        ];
        return controls
          .filter((control) => isOutside(control.getBoundingClientRect()))
          .map(({ outerHTML }) => outerHTML);
      }, PHONE.viewport.width);
      expect.soft(outside, stop).toEqual([]);
    }
  });
});

test("a hidden tab paints nothing and asks its bots nothing", async ({ app, page }) => {
  await expect(page.getByRole("region", { name: "Lap time" })).toContainText("mean of");
  await app.runs();
  const work = await page.evaluateHandle(() => {
    const work = { calls: 0 };
    const count = (owner, name) => {
      const original = owner[name];
      owner[name] = function (...args) {
        work.calls++;
        return original.apply(this, args);
      };
    };
    count(Worker.prototype, "postMessage");
    count(CanvasRenderingContext2D.prototype, "stroke");
    return work;
  });
  // A turn that was being thought about may still come in, so wait for a quiet spell.
  const callsInASpell = () =>
    work.evaluate(async (work) => {
      work.calls = 0;
      await new Promise((resume) => setTimeout(resume, 400));
      return work.calls;
    });
  await app.setHidden(true);
  const turn = await app.turn();
  await expect.poll(callsInASpell).toBe(0);
  expect(await app.turn()).toBe(turn);
  await app.setHidden(false);
  await expect.poll(callsInASpell).toBeGreaterThan(0);
  await app.runs();
});
