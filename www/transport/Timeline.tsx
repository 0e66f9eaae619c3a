import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Player } from "../core/player.ts";
import type { Event } from "../core/wasm.ts";
import { seatColour } from "../ui/SeatName.tsx";
import { Slider } from "../ui/Slider.tsx";
import { HEIGHT, jumpTo, jumpToMark, pathOf, SHAPES } from "./marks.ts";

/** Until a game ends its length is unknown, so the timeline grows by this many turns at a time. */
const STRETCH = 300;
/** Of one sort, along the whole timeline. */
const MOST_MARKS = 150;
/** How far a pointer may miss a mark, in CSS pixels. */
const REACH = 12;

export function Timeline({ player, isRecording }: { player: Player; isRecording: boolean }) {
  const { match } = player.game;
  const { playback } = player;
  const turn = playback.seeking.value ?? playback.turn.value;
  // The scale holds still under a pointer, which would otherwise chase its end.
  const heldLength = useSignal<number>();
  const isWhole = match.isOver || (isRecording && match.guestsAwaited().length > 0);
  const length = heldLength.value ?? (isWhole ? match.turns : (Math.floor(match.turns / STRETCH) + 1) * STRETCH);
  const release = () => (heldLength.value = undefined);
  const marks = useMemo(() => match.events(match.turns, length / MOST_MARKS), [match, match.turns, length]);
  const picture = useMemo(() => <Marks player={player} marks={marks} length={length} />, [marks]);
  const key = useMemo(() => <Key player={player} marks={marks} />, [marks]);
  return (
    <>
      <div
        class="timeline"
        onPointerDown={() => (heldLength.value = length)}
        onPointerUp={release}
        onPointerCancel={release}
        onChange={release}
      >
        {picture}
        <Slider label="Turn" value={turn} max={length} valueText={`turn ${turn}`} onInput={(to) => playback.seek(to)} />
      </div>
      <span class="turn-count">
        <span>turn </span>
        {playback.turn.value}
      </span>
      {key}
    </>
  );
}

function Marks({ player, marks, length }: { player: Player; marks: Event[]; length: number }) {
  const paths = new Map<string, { sample: Event; path: string }>();
  for (const mark of marks) {
    const sort = `${mark.kind.marker} ${mark.seat}`;
    paths.set(sort, { sample: mark, path: (paths.get(sort)?.path ?? "") + pathOf(mark) });
  }
  const jumpToNearest = ({ clientX, clientY, currentTarget }: PointerEvent) => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const miss = ({ time }: Event) => Math.abs(left + (time / length) * width - clientX);
    const isAbove = clientY < top + height / 2;
    const near = marks.filter((mark) => SHAPES[mark.kind.marker].isAbove === isAbove && miss(mark) <= REACH);
    if (near.length > 0) jumpTo(player, near.sort((a, b) => miss(a) - miss(b))[0]);
  };
  return (
    <svg
      viewBox={`0 0 ${length} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
      onPointerDown={jumpToNearest}
    >
      {Array.from(paths, ([sort, { sample, path }]) => (
        <path
          key={sort}
          class={`mark ${sample.kind.marker}`}
          stroke={sample.seat === undefined ? "currentColor" : seatColour(sample.seat)}
          d={path}
        />
      ))}
    </svg>
  );
}

/** Names each sort of mark that has appeared, with a button that goes to the next one. */
function Key({ player, marks }: { player: Player; marks: Event[] }) {
  const kinds = new Map(marks.map(({ kind }) => [kind.label, kind.marker]));
  return (
    <div class="timeline-key">
      {[...kinds].sort().map(([label, marker]) => (
        <button
          type="button"
          key={label}
          class="quiet"
          aria-label={`Next ${label.toLowerCase()}`}
          title={`Go to the next ${label.toLowerCase()}, or with Shift to the one before`}
          onClick={({ shiftKey }) => jumpToMark(player, shiftKey ? -1 : 1, label)}
        >
          <svg viewBox="0 0 8 12" aria-hidden="true">
            <path class={`mark ${marker}`} d={SHAPES[marker].sample} />
          </svg>
          {label}
        </button>
      ))}
    </div>
  );
}
