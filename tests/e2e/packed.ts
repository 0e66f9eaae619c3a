// The npm package, as someone else gets it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/lib/commands.mjs";

export const runIn = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: "0" },
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 64e6,
  });

/** A new project outside the clone, which goes when the tests end. */
export function newProject(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pitlane-user-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const all = { "package.json": '{ "private": true, "type": "module" }', ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return folder;
}

export const install = (project: string, ...packages: string[]) =>
  runIn(project, "npm", "install", "--no-audit", "--no-fund", ...packages);

/** Packs the last build, and installs it. */
export function installTarball(project: string) {
  const packed = runIn(root, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", project);
  install(project, `./${packed.trim()}`);
  return project;
}

let shared: string | undefined;
export function projectWithPackage() {
  shared ??= installTarball(newProject());
  return shared;
}

export const runModule = (project: string, source: string) =>
  runIn(project, process.execPath, "--input-type=module", "--eval", source);

/** The path of something that cargo builds, in the profile that the native tests share. */
export function built(kind: "bin" | "example", name: string) {
  const messages = runIn(root, "cargo", "build", `--${kind}`, name, "--message-format", "json").trim().split("\n");
  return messages.map((line) => JSON.parse(line).executable).findLast(Boolean) as string;
}
