// Bundled with the slim engine.
import type { Mount } from "./contract.ts";
import { embed } from "./embedding.ts";
import { showGame } from "./game.tsx";

export const mount: Mount = async (host) => showGame(await embed(host));
