// `npm run format`
import { npx, run } from "./lib/commands.mjs";
import { ensureLinters, ensurePackages } from "./lib/tools.mjs";

ensureLinters();
ensurePackages();
run("cargo", ["fmt"]);
npx("biome", "check", "--write");
