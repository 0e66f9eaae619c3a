import { useSignal } from "@preact/signals";
import type { Player } from "../core/player.ts";
import type { Event } from "../core/wasm.ts";
import { seatColour } from "../ui/SeatName.tsx";
import { Slider } from "../ui/Slider.tsx";

/** Until a game ends its length is unknown, so the timeline grows by this many turns at a time. */
const STRETCH = 300;
/** Of one sort, along the whole timeline. */
const MOST_MARKS = 150;

export function Timeline({ player }: { player: Player }) {
  const { match } = player.game;
  const { playback } = player;
  const turn = playback.seeking.value ?? playback.turn.value;
  // The scale holds still under a pointer, which would otherwise chase its end.
  const heldLength = useSignal<number>();
  const length = heldLength.value ?? (match.isOver ? match.turns : (Math.floor(match.turns / STRETCH) + 1) * STRETCH);
  const release = () => (heldLength.value = undefined);
  return (
    <>
      <div
        class="timeline"
        onPointerDown={() => (heldLength.value = length)}
        onPointerUp={release}
        onPointerCancel={release}
        onChange={release}
      >
        <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
          {match.events(match.turns, length / MOST_MARKS).map(markOf)}
        </svg>
        <Slider label="Turn" value={turn} max={length} valueText={`turn ${turn}`} onInput={(to) => playback.seek(to)} />
      </div>
      <span class="turn-count">
        <span>turn </span>
        {playback.turn.value}
      </span>
    </>
  );
}

/** Progress stands above the line, in its seat's colour, and impacts hang below it. */
function markOf({ time, seat, kind: { marker } }: Event) {
  if (marker === "impact") return <path class="impact" d={`M${time} 0.72v0.14`} />;
  return marker === "progress" && seat !== undefined && <path stroke={seatColour(seat)} d={`M${time} 0.06v0.24`} />;
}
