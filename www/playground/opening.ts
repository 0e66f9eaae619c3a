// What a visitor starts with: our choices, or their own from last time.
import { describeGame, describeSeat, editSeat, generateMap, LiveMatch, type Setup } from "../core/wasm.ts";
import type { Choices } from "../keep/choices.ts";

export function openingChoices(game: string): Choices {
  const { showcase, mapKinds } = describeGame(game);
  return { seats: showcase.bots.map((bot) => openingSeat(game, bot)), options: {}, track: showcase.map || mapKinds[0] };
}

export function openingSeat(game: string, bot: string): string {
  const searches = describeSeat(game, bot).fields.some(({ param }) => param.key === "plans");
  return searches ? editSeat(game, bot, "plans", String(describeGame(game).showcase.plans)) : bot;
}

/** So many seats: the first of these, and copies of the last if they are too few. */
export function fillSeats(seats: string[], count: number): string[] {
  return Array.from({ length: count }, (_, seat) => seats[Math.min(seat, seats.length - 1)]);
}

/** The same seat, naming only what differs from the bot's defaults. Anything but a built-in bot throws. */
export function briefSeat(game: string, seat: string): string {
  const [field] = describeSeat(game, seat).fields;
  return field ? editSeat(game, seat, field.param.key, field.value) : seat;
}

export function setupOf(game: string, { seats, options, track, map }: Choices, seed: string): Setup {
  const setup = { game, seats, options, seed };
  return { ...setup, map: map ?? generateMap(setup, track) };
}

/** Passes only choices from which a game can start. */
export function checkChoices(game: string, stored: unknown): Choices {
  const { seats, options = {}, track, map } = stored as Choices;
  const choices = { seats: seats.map((seat) => briefSeat(game, seat)), options, track: track.trim(), map };
  new LiveMatch(setupOf(game, choices, "0")).free();
  return choices;
}
