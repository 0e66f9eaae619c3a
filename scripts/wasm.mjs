// `npm run wasm [-- --dev]`
import { buildWasm } from "./lib/build.mjs";
import { fail } from "./lib/commands.mjs";

const args = process.argv.slice(2);
const unknown = args.find((arg) => arg !== "--dev");
if (unknown) fail(`There is no option "${unknown}". The only one is --dev.`);

buildWasm({ dev: args.includes("--dev") });
