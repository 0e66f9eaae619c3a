// The package's headless API, for browsers and Node.
import { freshSeed, HostedMatch } from "../core/wasm.ts";
import { ready } from "./ready.ts";
import type { Result } from "./result.ts";

export type { Result };

/** A game of one's own bots, built-in ones, or both. */
export interface Setup<Seat = string> {
  /** The game's id, such as "racing". */
  game: string;
  /** Who plays. A built-in bot is `NAME` or `NAME:key=value,key=value`. */
  seats: readonly Seat[];
  /** A signed 64-bit integer. Without it, one is drawn. */
  seed?: string | number | bigint;
  /** The game's options, as `--set` takes them. */
  options?: Record<string, string | number | boolean>;
  /** As in the game's map file. Without it, the seed draws one. */
  map?: object;
}

/** Lines of text, as on CodinGame: one string, or one for each line. */
export type Answer = string | readonly string[];

/** Takes the lines that a program would read on a turn, the opening included on turn 0. */
export type Bot = (input: string, turn: number) => Answer | Promise<Answer>;

/** The record of a game. `JSON.stringify` gives a file that the playground and the command open. */
export interface Replay<Ending = Result> {
  format: "pitlane-replay";
  version: number;
  /** The version of Pitlane that played it. */
  engine: string;
  /** With the seed and the map written out. */
  setup: { game: string; seats: string[]; seed: string; options: Record<string, string>; map: object };
  /** By turn. A seat that was not asked has no move. */
  turns: { moves: ({ answer: string } | null)[]; checksum: number }[];
  result: Ending;
}

/** A game that is played one turn at a time. Turns and seats count from 0. */
export interface Game {
  /** How many turns have been played. */
  readonly turn: number;
  /** Nothing until the game is over. */
  readonly result: Result | undefined;
  /** The lines that a seat reads now, the opening included on turn 0. Nothing if it is not asked. */
  input(seat: number): string | undefined;
  /** Plays a turn, given by seat the answer of each guest that is asked. A wrong answer is part of the game. */
  step(answers?: Readonly<Record<number, Answer | undefined>>): void;
  /** All that has been played. */
  replay(): Replay<Result | null>;
  /** Gives its memory back now, instead of when it is garbage collected. It cannot be used after that. */
  free(): void;
}

/** How long `play` keeps the thread before it lets other tasks run. */
const SLICE_MS = 50;

/** Starts a game to step through. The caller answers for each seat that is `guest` or `guest:NAME`. */
export async function start({ game, seats, seed, options = {}, map, ...others }: Setup): Promise<Game> {
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`a setup has no "${unknown}"; use game, seats, seed, options or map`);
  await ready();
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    throw new RangeError(`a seed that is a number must be a safe integer, not ${seed}; give a larger one as a string`);
  }
  const match = new HostedMatch({
    game,
    map,
    seats: seats as string[],
    seed: String(seed ?? freshSeed()),
    options: Object.fromEntries(Object.entries(options).map(([key, value]) => [key, String(value)])),
  });
  return {
    get turn() {
      return match.turns;
    },
    get result() {
      return match.outcome();
    },
    input: (seat) => match.input(match.turns, seat),
    step(answers = {}) {
      for (const [seat, answer] of Object.entries(answers)) {
        if (answer !== undefined) match.offer(Number(seat), { answer: textOf(answer, Number(seat)), log: "" });
      }
      match.advance();
    },
    replay: () => JSON.parse(match.toReplay()),
    free: () => match.free(),
  };
}

/** Plays a whole game on the caller's thread. It rejects on a bad setup, and with whatever a `Bot` throws. */
export async function play(setup: Setup<string | Bot>, { signal }: { signal?: AbortSignal } = {}): Promise<Replay> {
  const { seats } = setup;
  if (!Array.isArray(seats)) throw new TypeError('seats must be an array, such as ["magus", "rookie"]');
  const game = await start({ ...setup, seats: seats.map((seat) => (isBot(seat) ? `guest:${seat.name}` : seat)) });
  try {
    let deadline = performance.now() + SLICE_MS;
    while (!game.result) {
      if (performance.now() > deadline) {
        await new Promise((resume) => setTimeout(resume));
        deadline = performance.now() + SLICE_MS;
      }
      signal?.throwIfAborted();
      const answers: Record<number, Answer> = {};
      for (const [seat, bot] of seats.entries()) {
        const input = isBot(bot) ? game.input(seat) : undefined;
        if (input !== undefined) answers[seat] = textOf(await bot(input, game.turn), seat);
      }
      game.step(answers);
    }
    return game.replay() as Replay;
  } finally {
    game.free();
  }
}

function isBot(seat: string | Bot): seat is Bot {
  return typeof seat === "function";
}

function textOf(answer: Answer, seat: number): string {
  const text: unknown = Array.isArray(answer) ? answer.join("\n") : answer;
  if (typeof text === "string") return text.endsWith("\n") ? text : `${text}\n`;
  throw new TypeError(`seat ${seat + 1} must answer with a string or an array of lines, not ${String(answer)}`);
}
