// Puts the guide's chapters, and their table of contents, into its page.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./commands.mjs";

const FOLDER = join(root, "guide/chapters");

/** @param {string} file `NUMBER-ANCHOR.html`, which starts with its title */
function readChapter(file) {
  const html = readFileSync(join(FOLDER, file), "utf8");
  const [anchor, title] = [file.match(/^\d+-(.+)\.html$/)?.[1], html.match(/^<h2>(.+)<\/h2>/)?.[1]];
  if (!anchor || !title)
    throw new Error(`The chapter ${file} must be named NUMBER-ANCHOR.html and start with an <h2>.`);
  return { entry: `<li><a href="#${anchor}">${title}</a></li>`, section: `<section id="${anchor}">${html}</section>` };
}

/** @type {import("vite").Plugin} */
export const chapters = {
  name: "chapters",
  transformIndexHtml: {
    order: "pre",
    handler(page) {
      const files = readdirSync(FOLDER).filter((file) => file.endsWith(".html"));
      const all = files.sort().map(readChapter);
      return page
        .replace("<!-- contents -->", () => all.map(({ entry }) => entry).join("\n"))
        .replace("<!-- chapters -->", () => all.map(({ section }) => section).join("\n"));
    },
  },
};
