import type { Player } from "../core/player.ts";
import type { Event, Marker } from "../core/wasm.ts";

/** The timeline's, in CSS pixels. Chromium blurs a drawing that is stretched much further one way than the other. */
export const HEIGHT = 44;

/** Each sort of mark: its side of the line, its path from its time in a box `HEIGHT` high, and its path in the key. */
export const SHAPES: Record<Marker, { isAbove: boolean; path: string; sample: string }> = {
  progress: { isAbove: true, path: "2v9.5", sample: "M4 1v10" },
  burst: { isAbove: true, path: "6.5v0.04", sample: "M4 6v0.01" },
  impact: { isAbove: false, path: "32v5", sample: "M4 3v6" },
  defence: { isAbove: false, path: "40.5v0.04", sample: "M4 6v0.01" },
};

export function pathOf({ time, kind }: Event): string {
  return `M${time.toFixed(2)} ${SHAPES[kind.marker].path}`;
}

/** Pauses at the start of the turn on which something happened. */
export function jumpTo({ playback }: Player, { time }: Event): void {
  playback.pause();
  playback.seek(Math.floor(time));
}

/** Goes to the next or the previous event, perhaps of one sort only, and round again from the other end. */
export function jumpToMark(player: Player, direction: 1 | -1, label?: string): void {
  const { match } = player.game;
  const turn = player.playback.seeking.value ?? player.playback.turn.value;
  const events = match.events(match.turns, 1).filter(({ kind }) => label === undefined || kind.label === label);
  if (direction < 0) events.reverse();
  const next = events.find(({ time }) => (Math.floor(time) - turn) * direction > 0) ?? events[0];
  if (next) jumpTo(player, next);
}
