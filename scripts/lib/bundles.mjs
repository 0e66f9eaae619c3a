// Fetches the bots' bundled sources from where the crate's build script left them.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { outputOf, root } from "./commands.mjs";

/**
 * @param {string[]} build the arguments of a cargo command that has just run, and so has nothing left to do
 * @param {string} folder where `bots/` goes, relative to the root of the repository
 */
export function copyBundles(build, folder) {
  const lines = outputOf("cargo", [...build, "--message-format", "json"]).trim();
  const messages = lines.split("\n").map((line) => JSON.parse(line));
  const { out_dir } = messages.find(({ out_dir, package_id }) => out_dir && package_id.startsWith("path+"));
  const destination = join(root, folder, "bots");
  rmSync(destination, { recursive: true, force: true });
  cpSync(join(out_dir, "bots"), destination, { recursive: true });
}
