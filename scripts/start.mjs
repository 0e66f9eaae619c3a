// `npm start`
import { buildSite } from "./lib/build.mjs";
import { root } from "./lib/commands.mjs";

buildSite();

// Imported late: on a fresh clone it is the build that installs Vite.
const { preview } = await import("vite");
const server = await preview({ root });
console.log(`\nPitlane is running at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
