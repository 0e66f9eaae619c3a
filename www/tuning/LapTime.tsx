import type { Pace, Setup } from "../core/wasm.ts";
import { type SoloLap, useSoloLap } from "./solo-lap.ts";

interface LapTimeProps {
  engine: WebAssembly.Module;
  setup: Setup;
  /** The first seat before any tuning. */
  untuned: string;
}

/** What tuning does to the first seat's lap. It is timed alone, since in the race one ram can double a lap. */
export function LapTime({ engine, setup, untuned }: LapTimeProps) {
  const isTuned = setup.seats[0] !== untuned;
  const before = useSoloLap(engine, { ...setup, seats: setup.seats.with(0, untuned) });
  const after = useSoloLap(engine, isTuned ? setup : undefined);
  const shown = isTuned ? after : before;
  const isBusy = !shown || shown.isStale || before?.isStale;
  return (
    <section class="lap-time" aria-label="Lap time" aria-busy={Boolean(isBusy)}>
      <Reading label={isTuned ? "Lap before" : "Lap time"} lap={before} />
      {isTuned && <Reading label="Lap after" lap={after} />}
      <p class="lap-change">
        {!isTuned && "Move a slider and compare"}
        {!isBusy && before?.pace && after?.pace && <Change before={before.pace} after={after.pace} />}
      </p>
      <p class="lap-method">{shown?.failure ?? `Alone on this track${isBusy ? "" : `, ${averaged(shown.runs)}`}`}</p>
    </section>
  );
}

function averaged(runs: number): string {
  return runs === 1 ? "one run" : `mean of ${runs} runs`;
}

function Reading({ label, lap }: { label: string; lap?: SoloLap }) {
  return (
    <dl class={lap?.isStale ? "stale" : ""}>
      <dt>{label}</dt>
      {lap?.pace ? (
        <dd title={lap.pace.estimated ? "Estimated from part of a lap" : "From a standing start"}>
          {lap.pace.estimated && "≈ "}
          <b>{lap.pace.value.toFixed(1)}</b> {lap.pace.unit}
        </dd>
      ) : (
        <dd>{lap ? "no lap" : "timing…"}</dd>
      )}
    </dl>
  );
}

function Change({ before, after }: { before: Pace; after: Pace }) {
  const gain = Number(before.value.toFixed(1)) - Number(after.value.toFixed(1));
  const trend = gain > 0 ? "faster" : "slower";
  return gain === 0 ? "no change" : <span class={trend}>{`${Math.abs(gain).toFixed(1)} ${trend}`}</span>;
}
