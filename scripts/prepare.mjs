// npm runs this before it packs or publishes, when it installs this package from git, and after any install here.
import { sep } from "node:path";
import { buildSite } from "./lib/build.mjs";
import { root } from "./lib/commands.mjs";

// An install in one's own clone is for development, and should not take minutes.
const { npm_command: command, INIT_CWD: calledFrom = "" } = process.env;
const isInClone = (calledFrom + sep).startsWith(root);
// npm 10 runs this one script in spite of --ignore-scripts.
const isIgnored = process.env.npm_config_ignore_scripts === "true";
if (!isIgnored && (command === "pack" || command === "publish" || !isInClone)) buildSite();
