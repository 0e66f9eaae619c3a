// Bundled with the whole engine.
import type { Mount } from "./contract.ts";
import { embed, type Show } from "./embedding.ts";
import { showGame } from "./game.tsx";

const loadDemo = async () => (await import("../figures/demo.tsx")).show;

/** By the value of `figure`. Each is loaded on demand. */
const FIGURES = new Map<string, () => Promise<Show>>([
  ["movement", loadDemo],
  ["bounce", loadDemo],
  ["turn", loadDemo],
  ["evolution", loadDemo],
  ["time-trial", async () => (await import("../figures/time-trial.tsx")).show],
]);

export const mount: Mount = async (host) => {
  const { figure } = host.attributes;
  const load = figure ? FIGURES.get(figure.toLowerCase()) : async () => showGame;
  if (!load) throw new Error(`unknown figure "${figure}"; choose from ${[...FIGURES.keys()].join(", ")}`);
  const [show, embedding] = await Promise.all([load(), embed(host)]);
  host.removal.throwIfAborted();
  return show(embedding);
};
