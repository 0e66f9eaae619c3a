// Runs what the README and the pages on embedding and the libraries tell people to write.

import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { root, which } from "../../scripts/lib/commands.mjs";
import { finish, races, test } from "./hosts.ts";
import { built, newProject, projectWithPackage, runIn, runModule } from "./packed.ts";
import { snippets } from "./snippets.ts";

const PYTHON_BOT = `laps, count = int(input()), int(input())
checkpoints = [input() for _ in range(count)]
while True:
    for pod in [input() for _ in range(4)][:2]:
        print(checkpoints[int(pod.split()[5])], 80)
`;

/** This very run, and those that the `install` stage runs. */
const RUN_ELSEWHERE = /^(npm test|npm start|cargo install)\b/;

/** Each builds a site in a folder, and gives the path of its post. */
const GENERATORS = {
  Hugo(site, hugo) {
    mkdirSync(join(site, "layouts/_default"));
    writeFileSync(join(site, "layouts/_default/single.html"), "{{ .Content }}");
    writeFileSync(join(site, "hugo.toml"), 'baseURL = "/"');
    runIn(site, hugo);
    return "public/race/index.html";
  },
  Jekyll(site, jekyll) {
    runIn(site, jekyll, "build");
    return "_site/race.html";
  },
};

const RUNNERS = {
  async html(code, page, hosts) {
    hosts.blog.set("/race.json", { body: readFileSync(join(root, "tests/formats/replay-v1.json")) });
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    await page.goto(hosts.post(code));
    const players = (code.includes("<iframe") ? page.frameLocator("iframe") : page).locator("pitlane-player");
    await expect(players.first().locator("canvas")).toBeVisible();
    for (const player of await players.all()) {
      await player.evaluate((element) => element.play());
      await races(player, 1);
    }
    if (code.includes("<output")) {
      await finish(players);
      await expect(page.locator("body > output")).toHaveText(/Seat \d won/);
    }
    expect(problems).toEqual([]);
  },
  js(code) {
    expect(runModule(projectWithPackage(), code)).toMatch(/\[ [01], [01] \]|finish|after \d+ turns/);
  },
  sh(code) {
    const cwd = newProject({ "bot.py": PYTHON_BOT });
    for (const line of code.split("\n").filter((line) => line && !RUN_ELSEWHERE.test(line))) {
      // A release build would take a minute, so the tests' own stands in for it.
      const example = line.match(/^cargo run --release --example (\w+)$/)?.[1];
      const program = `target/release/examples/${example}`;
      if (example) cpSync(built("example", example), join(cwd, program));
      const env = { ...process.env, PATH: dirname(built("bin", "pitlane")) + delimiter + process.env.PATH };
      // With no time limit, so that a busy machine cannot make a bot late.
      const command = example ? program : line.replace(/^pitlane (play|arena) /, "$&--turn-ms 0 ");
      const output = execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
      expect(output).toMatch(/\w/);
      expect(output).not.toMatch(/stopped before|answered/);
    }
  },
};

for (const { name, language, code } of snippets.filter(({ heading }) => !(heading in GENERATORS))) {
  test(name, async ({ page, hosts }) => {
    expect(Object.keys(RUNNERS), "a way to run it").toContain(language);
    await RUNNERS[language](code, page, hosts);
  });
}

for (const [generator, generate] of Object.entries(GENERATORS)) {
  test(`the recipe for ${generator}`, async ({ page, hosts }) => {
    const program = which(generator.toLowerCase());
    test.skip(!program, `${generator} is not on PATH; .ci/run installs it`);
    const site = newProject();
    for (const { file, code } of snippets.filter(({ heading }) => heading === generator)) {
      mkdirSync(dirname(join(site, file)), { recursive: true });
      writeFileSync(join(site, file), code);
    }
    const post = generate(site, program);
    await page.goto(hosts.post(readFileSync(join(site, post), "utf8")));
    await races(page.locator("pitlane-player"));
    await expect(page.getByRole("slider", { name: "Turns ahead" })).toBeVisible();
  });
}
