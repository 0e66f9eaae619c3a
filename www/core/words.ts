/** The game that is driven, timed and drawn by hand, and that a visitor first meets. */
export const RACING = "racing";

const RACING_WORDS = { game: "race", play: "race", playing: "racing", map: "track", piece: "pod" };
const PLAIN_WORDS = { game: "game", play: "play", playing: "play", map: "map", piece: "piece" };

/** What the page calls things. */
export type Words = typeof PLAIN_WORDS;

export function wordsOf(game: string): Words {
  return game === RACING ? RACING_WORDS : PLAIN_WORDS;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
