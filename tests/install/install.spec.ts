// Each way of getting Pitlane, outside the clone. Those from git see the last commit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@playwright/test";
import { root } from "../../scripts/lib/commands.mjs";
import { version } from "../../scripts/lib/package.mjs";
import { races } from "../e2e/hosts.ts";
import { install, installTarball, newProject, runIn, runModule } from "../e2e/packed.ts";
import { Playground } from "../e2e/playground.ts";

const RACE = 'await play({ game: "racing", seats: ["magus:plans=100", "rookie"], seed: "1" })';
const repository = pathToFileURL(root).href.replace(/\/$/, "");
const commit = runIn(root, "git", "rev-parse", "HEAD").trim();

// One folder for every build, so that the dependencies are compiled once.
process.env.CARGO_TARGET_DIR ??= join(root, "target");

/** Runs a server for as long as `use` takes, and gives that the address which it prints. */
async function withServer(cwd: string, args: string[], use: (address: string) => Promise<void>) {
  const server = spawn("npm", args, { cwd, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const printed = new Promise<string>((resolve, reject) => {
    let output = "";
    server.on("exit", () => reject(new Error(`It ended early:\n${output}`)));
    server.stdout.on("data", (chunk) => {
      output += chunk;
      const address = stripVTControlCharacters(output).match(/http:\/\/localhost:\d+\//);
      if (address) resolve(address[0]);
    });
  });
  const address = await printed;
  try {
    await use(address);
  } finally {
    process.kill(-server.pid);
    await once(server, "exit");
  }
}

test("the tarball in a new Vite app, in development and built", async ({ page }) => {
  const app = newProject({
    "index.html": `<!doctype html><output></output><pitlane-player seats="magus:plans=100 rookie" autoplay></pitlane-player>
      <script type="module" src="./main.js"></script>`,
    "main.js": `import "pitlane/embed";
      import { play } from "pitlane";
      document.querySelector("output").value = (${RACE}).result.errors.join();`,
  });
  install(installTarball(app), "vite");
  runIn(app, "npm", "exec", "--", "vite", "build");
  for (const command of ["dev", "preview"]) {
    const port = process.env.PITLANE_TEST_PORT ?? "4317";
    await withServer(app, ["exec", "--", "vite", command, "--port", port], async (address) => {
      await page.goto(address);
      await expect(page.locator("body > output")).toHaveText("0,0", { timeout: 60_000 });
      await races(page.locator("pitlane-player"));
    });
  }
});

test("npm install from git", () => {
  const project = newProject();
  install(project, `git+${repository}#${commit}`);
  const source = `import { play } from "pitlane"; console.log((${RACE}).result.errors.join())`;
  expect(runModule(project, source).trim()).toBe("0,0");
});

test("npm start", async ({ page }) => {
  await withServer(root, ["start"], async (address) => {
    await page.goto(address);
    await new Playground(page).runs();
  });
});

function expectInstalledToRace(home: string, ...source: string[]) {
  runIn(home, "cargo", "install", "--locked", "--root", home, ...source);
  const printed = runIn(home, join(home, "bin/pitlane"), "play", "racing", "magus", "rookie", "--json");
  expect(JSON.parse(printed).errors).toEqual([0, 0]);
}

test("cargo install from a packaged crate", () => {
  const home = newProject();
  runIn(root, "cargo", "package", "--no-verify", "--allow-dirty", "--target-dir", home);
  runIn(home, "tar", "-xzf", `package/pitlane-${version}.crate`);
  expectInstalledToRace(home, "--path", `pitlane-${version}`);
});

test("cargo install from git", () => {
  expectInstalledToRace(newProject(), "--git", repository, "--rev", commit);
});
