// Games a second in `pitlane arena`, built in and over pipes, against a peer if one is given; and a long run's memory.
import { execFile, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { root, run } from "../lib/commands.mjs";

const PITLANE = join(root, "target", "release", "pitlane");
/** It thinks for microseconds, yet finishes its races. */
const BOT = `${PITLANE} bot racing rookie`;
const [GAMES, PIPED_GAMES, LONG_GAMES] = [20_000, 1000, 100_000];

/**
 * The most memory that a process has held, in megabytes. It is 0 where there is no /proc, or the process has ended.
 * @param {number | undefined} pid
 * @returns {number}
 */
function peakMemory(pid) {
  try {
    return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) * 1024) / 1e6;
  } catch {
    return 0;
  }
}

/**
 * A whole run, with its journal.
 * @param {string} seat
 * @param {number} games
 * @param {number} jobs
 * @returns {Promise<{ speed: number, megabytes: number }>}
 */
async function measure(seat, games, jobs) {
  const folder = mkdtempSync(join(tmpdir(), "pitlane-"));
  const flags = ["--games", games, "--jobs", jobs, "--seed", 1, "--journal", join(folder, "run.jsonl"), "--json"];
  const start = performance.now();
  const running = promisify(execFile)(PITLANE, ["arena", "racing", seat, seat, ...flags.map(String)]);
  let megabytes = 0;
  const watch = setInterval(() => {
    megabytes = Math.max(megabytes, peakMemory(running.child.pid));
  }, 100);
  const report = JSON.parse((await running).stdout);
  const speed = report.games / ((performance.now() - start) / 1000);
  clearInterval(watch);
  rmSync(folder, { recursive: true });
  for (const { errors, timeouts } of report.seats) {
    if (errors + timeouts > 0) console.log(`Warning: a fault cut ${errors + timeouts} of ${games} games short.`);
  }
  return { speed, megabytes };
}

/**
 * @param {string} command cg-brutaltester with its referee, to which the bots and the counts are added
 * @param {number} jobs
 * @returns {number} games a second
 */
function measurePeer(command, jobs) {
  const start = performance.now();
  execSync(`${command} -p1 "${BOT}" -p2 "${BOT}" -t ${jobs} -n ${PIPED_GAMES}`, { stdio: "ignore" });
  return PIPED_GAMES / ((performance.now() - start) / 1000);
}

/**
 * @param {string} name
 * @param {number} value
 * @param {string} [note]
 */
function printRow(name, value, note = "") {
  console.log(`${name.padEnd(40)}${value.toFixed(0).padStart(7)}  ${note}`.trimEnd());
}

export async function benchmarkArena() {
  run("cargo", ["build", "--release"]);
  console.log(`\nRaces a second between two rookies, on ${cpus()[0].model}`);
  const one = await measure("rookie", GAMES, 1);
  printRow("Built in, 1 job", one.speed);
  const two = await measure("rookie", LONG_GAMES, 2);
  printRow("Built in, 2 jobs", two.speed, `${(two.speed / one.speed).toFixed(2)}x one job`);
  for (const jobs of [1, 2]) {
    const { speed } = await measure(`cmd:${BOT}`, PIPED_GAMES, jobs);
    const peer = process.env.PITLANE_ARENA_PEER ? measurePeer(process.env.PITLANE_ARENA_PEER, jobs) : undefined;
    printRow(`As programs, ${jobs} at once`, speed, peer ? `${(speed / peer).toFixed(1)}x the peer` : "");
    if (peer) printRow(`As programs, ${jobs} at once, under the peer`, peer);
  }
  if (two.megabytes > 0) printRow(`Peak megabytes over ${LONG_GAMES} races`, two.megabytes);
}
