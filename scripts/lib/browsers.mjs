// Finds the installed browsers and their drivers. Nothing here downloads one.
import { join, resolve } from "node:path";
import { fail, isFile, outputOf, which } from "./commands.mjs";
import { cache } from "./tools.mjs";

/** Where each program may be, by the name shown to the user. `setting` is an environment variable. */
const PROGRAMS = {
  Chromium: {
    setting: "PITLANE_CHROMIUM",
    names: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    usualPaths: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:/Program Files/Google/Chrome/Application/chrome.exe",
    ],
    howToGet: "`apt install chromium` on Debian, or install Google Chrome",
  },
  ChromeDriver: {
    setting: "PITLANE_CHROMEDRIVER",
    names: ["chromedriver"],
    usualPaths: [],
    howToGet: "`apt install chromium-driver` on Debian, or https://developer.chrome.com/docs/chromedriver",
  },
  Firefox: {
    setting: "PITLANE_FIREFOX",
    names: ["firefox", "firefox-esr"],
    usualPaths: ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:/Program Files/Mozilla Firefox/firefox.exe"],
    howToGet: "`apt install firefox-esr` on Debian, or https://www.firefox.com",
  },
  geckodriver: {
    setting: "PITLANE_GECKODRIVER",
    names: ["geckodriver"],
    // Where .ci/run installs it.
    usualPaths: [join(cache, "ci", "bin", "geckodriver")],
    howToGet: "`cargo install --locked geckodriver`",
  },
};

/** @typedef {keyof typeof PROGRAMS} Program */

/** Keep Chromium off the network. It refuses to start as root with its sandbox on, and only then is that dropped. */
export const chromiumFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/**
 * @param {Program} program
 * @returns {string | undefined}
 */
function locate(program) {
  const { setting, names, usualPaths } = PROGRAMS[program];
  const chosen = process.env[setting];
  const candidates = chosen ? [resolve(chosen)] : [...names.map((name) => which(name)), ...usualPaths];
  return candidates.find((path) => path && isFile(path));
}

/**
 * @param {Program} program
 * @returns {string}
 */
function explainMissing(program) {
  const { setting, howToGet } = PROGRAMS[program];
  if (process.env[setting]) return `${program} is missing: ${setting} is ${process.env[setting]}, which is not a file.`;
  return `${program} is missing. Get it with ${howToGet}. If it is installed, set ${setting} to its path.`;
}

/**
 * The paths of these programs. If any is missing, ends the script and names them all.
 * @param {Program[]} programs
 * @returns {string[]}
 */
export function findPrograms(programs) {
  const paths = programs.map(locate);
  const missing = programs.filter((_, index) => !paths[index]);
  if (missing.length > 0) {
    fail(`${missing.map(explainMissing).join("\n")}\n\nThe tests that need no browser: npm test -- lint types native`);
  }
  return /** @type {string[]} */ (paths);
}

/** @returns {{ executablePath: string, args: string[] }} what Playwright's `chromium.launch` takes */
export function chromiumLaunchOptions() {
  const [executablePath] = findPrograms(["Chromium"]);
  return { executablePath, args: chromiumFlags };
}

/**
 * The same for Chromium's headless shell, if it is there. It loads no toolbar, which spares each page a second of work.
 * @returns {{ executablePath: string, args: string[] }}
 */
export function shellLaunchOptions() {
  const shell = process.env[PROGRAMS.Chromium.setting] ? undefined : which("chromium-headless-shell");
  return shell ? { executablePath: shell, args: chromiumFlags } : chromiumLaunchOptions();
}

/**
 * Both browsers with their drivers. A ChromeDriver for another release would only fail later, with a bare HTTP error.
 * @returns {{ chromium: string, chromedriver: string, firefox: string, geckodriver: string }}
 */
export function findDrivenBrowsers() {
  const paths = findPrograms(["Chromium", "ChromeDriver", "Firefox", "geckodriver"]);
  const [chromium, chromedriver, firefox, geckodriver] = paths;
  const [browser, driver] = [chromium, chromedriver].map((path) => outputOf(path, ["--version"]).match(/\d+/)?.[0]);
  if (browser && browser !== driver) {
    fail(
      `${chromium} is version ${browser}, but ${chromedriver} is version ${driver ?? "unknown"}.\n` +
        `Install both from one source, or set ${PROGRAMS.ChromeDriver.setting} to a ChromeDriver ${browser}.`,
    );
  }
  return { chromium, chromedriver, firefox, geckodriver };
}
