import type { Player } from "../core/player.ts";
import type { GameMap } from "../core/wasm.ts";
import { download } from "../ui/download.ts";

export function saveReplay({ game }: Player): void {
  download("pitlane-replay.json", new Blob([game.match.toReplay()], { type: "application/json" }));
}

export function saveMap(map: GameMap, noun: string): void {
  download(`pitlane-${noun}.json`, new Blob([`${JSON.stringify(map)}\n`], { type: "application/json" }));
}

export function saveSvg({ stage, playback }: Player): void {
  download(`pitlane-turn-${playback.turn.value}.svg`, new Blob([stage.toSvg()], { type: "image/svg+xml" }));
}

export async function savePng({ stage, playback }: Player): Promise<void> {
  const image = await new Promise<Blob | null>((resolve) => stage.canvas.toBlob(resolve));
  if (!image) throw new Error("this browser could not make a PNG of the picture");
  download(`pitlane-turn-${playback.turn.value}.png`, image);
}
