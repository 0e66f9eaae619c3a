// Bundles what other people's pages and programs load: into pkg/ for npm, and into the site's own pkg/.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, defaultClientConditions } from "vite";
import { root } from "./commands.mjs";

/** @type {{ version: string }} */
export const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const PACKAGE = join(root, "pkg");
const SCRIPT = "pitlane-embed.js";
const API = "pitlane.js";
const FRAME = "embed.html";
/** The folder of all that is loaded on demand. */
const PARTS = "parts";
/** The element's imports that are bundled apart, since each has a wasm module of its own. */
const PLAYERS = { "#racing-player": `./${PARTS}/racing-player.js`, "#whole-player": `./${PARTS}/whole-player.js` };

/** @satisfies {import("vite").InlineConfig} */
export const SHARED_CONFIG = {
  // Relative addresses, so that the output works under any sub-path.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // A classic script is the only kind of worker that starts in a sandboxed frame.
  worker: { format: "iife" },
};

/**
 * Sends each imported stylesheet to the element's shadow roots, where its `.root` takes the place of the page.
 * @type {import("vite").Plugin}
 */
const shadowStyles = {
  name: "shadow-styles",
  enforce: "pre",
  resolveId: (id, importer) => (id.endsWith(".css") && importer ? `\0${resolve(importer, "..", id)}.js` : null),
  load(id) {
    if (!id.endsWith(".css.js")) return null;
    const [file, sheet] = [`${id.slice(1, -3)}?inline`, join(root, "www/embed/sheet.ts")].map((path) =>
      JSON.stringify(path),
    );
    return `import rules from ${file}; import { addRules } from ${sheet}; addRules(rules);`;
  },
  transform(code, id) {
    if (!id.endsWith(".css?inline")) return null;
    return code
      .replace(/:root\b|^body\b/gm, ".root")
      .replace(/@media (?=\((?:min|max)-width[^)]*\) \{)/g, "@container ");
  },
};

/**
 * @param {string} outDir
 * @param {Record<string, string>} input sources by the name of their bundle
 * @param {{ slim?: boolean, playground?: string }} [options] `playground` is its address from the script's
 */
async function bundle(outDir, input, { slim = false, playground } = {}) {
  await build({
    ...SHARED_CONFIG,
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [shadowStyles],
    define: { PLAYGROUND: JSON.stringify(playground ?? null) },
    resolve: { conditions: [...(slim ? ["slim"] : []), ...defaultClientConditions] },
    build: {
      outDir,
      emptyOutDir: false,
      modulePreload: false,
      rolldownOptions: {
        input,
        external: [...Object.keys(PLAYERS), /^node:/],
        preserveEntrySignatures: "allow-extension",
        output: {
          paths: PLAYERS,
          entryFileNames: "[name].js",
          chunkFileNames: `${PARTS}/[name]-[hash].js`,
          assetFileNames: `${PARTS}/${slim ? "racing" : "whole"}-[hash][extname]`,
        },
      },
    },
  });
}

async function bundlePackage() {
  rmSync(join(PACKAGE, PARTS), { recursive: true, force: true });
  await bundle(PACKAGE, { "pitlane-embed": "www/embed/element.ts" });
  await bundle(PACKAGE, { [`${PARTS}/racing-player`]: "www/embed/racing-player.ts" }, { slim: true });
  await bundle(PACKAGE, {
    [`${PARTS}/whole-player`]: "www/embed/whole-player.ts",
    pitlane: "www/api/index.ts",
    "pitlane-node": "www/api/node.ts",
  });
}

/**
 * The site keeps each version in a folder of its own, so that a snippet can pin one.
 * @param {string} site
 */
async function publish(site) {
  const pinned = join(site, "pkg", version);
  cpSync(join(PACKAGE, PARTS), join(pinned, PARTS), { recursive: true });
  await bundle(pinned, { "pitlane-embed": "www/embed/element.ts" }, { playground: "../../" });
  cpSync(join(PACKAGE, API), join(pinned, API));
  for (const file of [SCRIPT, API]) writeFileSync(join(site, "pkg", file), `export * from "./${version}/${file}";\n`);
  for (const folder of [pinned, join(site, "pkg")]) cpSync(join(root, "www/embed", FRAME), join(folder, FRAME));
}

/**
 * Has the site's build fill pkg/ too, and carry a copy.
 * @type {import("vite").Plugin}
 */
export const published = {
  name: "published",
  configureServer({ middlewares }) {
    // The development server shows the copy that was last built.
    middlewares.use((request, _response, next) => {
      if (!request.url?.startsWith("/pkg/wasm/")) request.url = request.url?.replace(/^\/pkg\//, "/dist/pkg/");
      next();
    });
  },
  async writeBundle({ dir = "" }) {
    await bundlePackage();
    await publish(dir);
  },
};
