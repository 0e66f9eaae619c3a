import { loadEngine } from "../core/engine.ts";

/** How the engine's file is read, where it cannot be fetched. */
export const platform: { read?: (address: string) => Promise<BufferSource> } = {};

export async function ready(): Promise<void> {
  await loadEngine(platform.read);
}
