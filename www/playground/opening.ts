// What a visitor starts with: our choices, or their own from last time.
import { describeSeat, editSeat, generateMap, LiveMatch, type Setup } from "../core/wasm.ts";
import type { Choices } from "../keep/choices.ts";

export const GAME = "racing";
const OPENING_BOTS = ["magus", "jeff06"];
/** Wide and short, so that the pods spread out and lap times come soon. */
const OPENING_TRACK = "classic-6";
/** Few enough that more plans shorten the lap. From about 300, they only win more races. */
const OPENING_PLANS = "100";

export function openingChoices(): Choices {
  return { seats: OPENING_BOTS.map(openingSeat), options: {}, track: OPENING_TRACK };
}

export function openingSeat(bot: string): string {
  const searches = describeSeat(GAME, bot).fields.some(({ param }) => param.key === "plans");
  return searches ? editSeat(GAME, bot, "plans", OPENING_PLANS) : bot;
}

/** The same seat, naming only what differs from the bot's defaults. Anything but a built-in bot throws. */
export function briefSeat(seat: string): string {
  const [field] = describeSeat(GAME, seat).fields;
  return field ? editSeat(GAME, seat, field.param.key, field.value) : seat;
}

export function setupOf({ seats, options, track, map }: Choices, seed: string): Setup {
  const setup = { game: GAME, seats, options, seed };
  return { ...setup, map: map ?? generateMap(setup, track) };
}

/** Passes only choices from which a race can start. */
export function checkChoices(stored: unknown): Choices {
  const { seats, options = {}, track, map } = stored as Choices;
  const choices = { seats: seats.map(briefSeat), options, track: track.trim(), map };
  new LiveMatch(setupOf(choices, "0")).free();
  return choices;
}
