// The match that an element's attributes ask for.
import { checkFileSize, LiveMatch, readAttributes, type Setup } from "../core/wasm.ts";
import { PREFIX, readLink } from "../share/address.ts";
import type { Attributes } from "./contract.ts";
import type { Embedding } from "./embedding.ts";

export interface Source {
  match: LiveMatch;
  /** The turn to show first. */
  turn: number;
  /** What the bots play. A recording has none. */
  setup?: Setup;
}

export async function openSource({ host }: Embedding): Promise<Source> {
  const { race, replay } = host.attributes;
  if (replay) {
    const match = await fetchReplay(replay, host.removal).catch((cause: Error) => {
      throw new Error(`cannot open ${replay}: ${cause.message}`, { cause });
    });
    return { match, turn: 0 };
  }
  if (race) {
    // The whole link, or just what follows its prefix.
    const link = await readLink(PREFIX + race.split(PREFIX).at(-1));
    const { setup, turn } = link.details();
    return { match: link.intoMatch(), turn, setup: setup ?? undefined };
  }
  const setup = setupOf(host.attributes);
  const match = new LiveMatch(setup);
  try {
    // Refuses a seat that nobody here would answer for.
    match.liveLink();
  } catch (cause) {
    match.free();
    throw new Error("seats must be built-in bots; show any other game as a replay", { cause });
  }
  return { match, turn: 0, setup };
}

/** Without a `seed`, each call gives another game. */
export function setupOf({ game = "", seats, seed, options, track }: Attributes): Setup {
  return readAttributes(game, seats, seed, options, track);
}

async function fetchReplay(address: string, signal: AbortSignal): Promise<LiveMatch> {
  const response = await fetch(address, { signal }).catch((cause: unknown) => {
    throw new Error("it could not be downloaded; a file on another site must be served with CORS", { cause });
  });
  if (!response.ok) throw new Error(`its server answered ${response.status}`);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      checkFileSize(size);
      output.enqueue(chunk);
    },
  });
  const text = await new Response(response.body?.pipeThrough(limit)).text().catch((error: unknown) => {
    // A response hides why its stream failed.
    checkFileSize(size);
    throw error;
  });
  return LiveMatch.fromReplay(text);
}
