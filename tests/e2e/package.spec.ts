// The packed tarball, in Node, outside the clone.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { root } from "../../scripts/lib/commands.mjs";
import { version } from "../../scripts/lib/package.mjs";
import { finish, PINNED, test } from "./hosts.ts";
import { built, projectWithPackage, runIn, runModule } from "./packed.ts";

const SETUP = {
  game: "racing",
  seats: ["magus:plans=200", "jeff06:plans=200"],
  seed: "-9007199254740993",
  options: { max_turns: 40 },
};

/** What an async function of the package's exports returns in Node. */
const inNode = (script, given?) =>
  JSON.parse(
    runModule(
      projectWithPackage(),
      `console.log(JSON.stringify(await (${script})(await import("pitlane"), ${JSON.stringify(given)})))`,
    ),
  );

test("Node, a browser, the element and the command play the same game", async ({ visit, page }) => {
  const replay = inNode(({ play }, setup) => play(setup), SETUP);
  const { ranks, scores, errors, turns } = replay.result;
  const printed = runIn(
    root,
    built("bin", "pitlane"),
    "play",
    "racing",
    ...SETUP.seats,
    `--seed=${SETUP.seed}`,
    "--set=max_turns=40",
    "--json",
  );
  expect(JSON.parse(printed)).toMatchObject({ ranks, scores, errors, turns });
  expect(replay.engine).toBe(version);

  const player = await visit(
    `<pitlane-player seats="${SETUP.seats.join(" ")}" seed="${SETUP.seed}" options="max_turns=40"></pitlane-player>`,
  );
  expect(await finish(player)).toEqual(replay.result);
  const inBrowser = `import("${PINNED}pitlane.js").then(({ play }) => play(${JSON.stringify(SETUP)}))`;
  expect(await page.evaluate(inBrowser)).toEqual(replay);
});

test("a function and a stepped guest play alike, and their replay opens", () => {
  const [played, stepped] = inNode(async ({ play, start }) => {
    const setup = { game: "racing", seed: 5n, options: { league: "wood", laps: 1 } };
    const me = (input) => `${input.split(" ").slice(2, 4).join(" ")} 50`;
    const game = await start({ ...setup, seats: ["rookie", "guest:me"] });
    while (!game.result) game.step({ 1: [me(game.input(1))] });
    return [await play({ ...setup, seats: ["rookie", me] }), game.replay()];
  });
  expect(played).toEqual(stepped);
  expect(played.result.errors).toEqual([0, 0]);
  writeFileSync(join(projectWithPackage(), "own.json"), JSON.stringify(played));
  expect(runIn(projectWithPackage(), built("bin", "pitlane"), "svg", "own.json")).toContain("<svg");
});

test("mistakes are named, and a wrong answer is a result", () => {
  const said = inNode(async ({ play }) => {
    const race = (changes, options) =>
      play({ game: "racing", seats: ["rookie", "rookie"], ...changes }, options).then(
        ({ result }) => result.errors.join(),
        ({ message }) => message,
      );
    return [
      await race({ seats: ["magos", "rookie"] }),
      await race({ seats: "magus rookie" }),
      await race({ seed: 2 ** 60 }),
      await race({ sed: "1" }),
      await race({ seats: [() => {}, "rookie"] }),
      await race({ seats: [() => Promise.reject(new Error("mine")), "rookie"] }),
      await race({}, { signal: AbortSignal.abort(new Error("enough")) }),
      await race({ seats: ["rookie", () => "left"] }),
    ];
  });
  const wanted = ['"magos"', "must be an array", "as a string", "sed", "seat 1 must answer", "mine", "enough", "0,1"];
  expect(said).toEqual(wanted.map((part) => expect.stringContaining(part)));
});

test("the types hold, and a server can import the element", () => {
  const project = projectWithPackage();
  writeFileSync(
    join(project, "typed.ts"),
    `import "pitlane/embed";
    import { type Bot, play } from "pitlane";
    const bot: Bot = (input, turn) => [input, String(turn)];
    export const ranks: number[] = (await play({ game: "racing", seats: [bot, "rookie"] })).result.ranks;
    // @ts-expect-error
    await play({ game: "racing" });
    const player = document.createElement("pitlane-player");
    player.addEventListener("end", ({ detail }) => player.seek(detail.turns));`,
  );
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  runIn(
    project,
    process.execPath,
    tsc,
    "typed.ts",
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
  );
  expect(runModule(project, 'console.log(Object.keys(await import("pitlane/embed")))')).toContain("PitlanePlayer");
});
