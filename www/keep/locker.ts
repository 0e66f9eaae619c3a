import type { Signal } from "@preact/signals";
import { describeGame, type GameMap, type GameSummary, seatsFor } from "../core/wasm.ts";
import { checkChoices, openingChoices } from "../playground/opening.ts";
import { SavedChoices } from "./choices.ts";
import { persisted } from "./persisted.ts";

/** What the visitor keeps for one game. It waits while they look at another. */
export class Locker {
  readonly catalog: GameSummary;
  readonly choices: SavedChoices;
  /** Their bot's code. Null until the starter is changed, so that it follows the rules until then. */
  readonly code: Signal<string | null>;
  /** The start that they have edited. */
  readonly start: Signal<GameMap | null>;
  /** By seat and bot, so that trying another bot loses no tuning. */
  readonly benched = new Map<`${number} ${string}`, string>();

  constructor(game: string) {
    this.catalog = describeGame(game);
    this.choices = new SavedChoices(game, openingChoices(game), (stored) => checkChoices(game, stored));
    this.code = persisted<string | null>(`${game}-script`, null, checkCode);
    this.start = persisted<GameMap | null>(`${game}-start`, null, (stored) => checkStart(game, stored as GameMap));
  }
}

function checkCode(stored: unknown): string | null {
  if (stored !== null && typeof stored !== "string") throw new Error("a bot's code must be text");
  return stored;
}

function checkStart(game: string, map: GameMap): GameMap {
  seatsFor({ game, seats: [], map });
  return map;
}
