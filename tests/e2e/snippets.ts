// The code blocks of the pages whose every snippet is run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/commands.mjs";
import { SITE } from "./hosts.ts";

const PAGES = ["README.md", "docs/embedding.md", "docs/api.md"];

export const snippets = PAGES.flatMap((page) => {
  const markdown = readFileSync(join(root, page), "utf8");
  return Array.from(markdown.matchAll(/^```(\w*)(?: file=(\S+))?\n(.*?)^```$/gms), (found, index) => {
    const [, language, file, code] = found;
    const heading = markdown
      .slice(0, found.index)
      .match(/^#+ .*/gm)
      ?.at(-1)
      ?.replace(/#+ /, "");
    const name = `${page}, snippet ${index + 1} (${heading})`;
    return { name, heading, language, file, code: code.replaceAll("https://example.org/pitlane/", SITE) };
  });
});
