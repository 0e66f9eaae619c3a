// What an address such as `#game=chips&view=arena` asks for, on arrival only.
import { describeGame, listGames } from "../core/wasm.ts";
import { RACING } from "../core/words.ts";
import { Slot } from "../keep/slot.ts";

/** Unlike other choices, it does not follow other tabs, so each can show a game of its own. */
export const lastGame = new Slot("game", (stored) => describeGame(stored as string).id);

export function arrive(): { game: string; view: string | null } {
  const asked = new URLSearchParams(location.hash.slice(1));
  const game = listGames().find(({ id }) => id === asked.get("game")?.toLowerCase())?.id;
  if (asked.has("game") || asked.has("view")) history.replaceState(null, "", location.pathname + location.search);
  const last = lastGame.read()?.value;
  return { game: game ?? last ?? RACING, view: asked.get("view") };
}
