// Bundled with the whole engine.
import type { Mount } from "./contract.ts";
import { embed, type Show } from "./embedding.ts";
import { showGame } from "./game.tsx";

/** By the value of `figure`. Each is loaded on demand. */
const FIGURES = new Map<string, () => Promise<Show>>([]);

export const mount: Mount = async (host) => {
  const { figure } = host.attributes;
  const load = figure ? FIGURES.get(figure.toLowerCase()) : async () => showGame;
  if (!load) throw new Error(`unknown figure "${figure}"; choose from ${[...FIGURES.keys()].join(", ")}`);
  const [show, embedding] = await Promise.all([load(), embed(host)]);
  host.removal.throwIfAborted();
  return show(embedding);
};
