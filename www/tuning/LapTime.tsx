import type { Pace } from "../core/wasm.ts";
import type { LapTimes } from "./lap-times.ts";

export function LapTime({ lapTimes }: { lapTimes: LapTimes }) {
  const [before, now] = [lapTimes.before.value, lapTimes.now.value];
  return (
    <section class="lap-time" aria-label="Lap time">
      {before && <Reading label="Lap before" pace={before} />}
      <Reading label={before ? "Lap after" : "Lap time"} pace={now} />
      <p class="lap-change">{before ? now && <Change before={before} now={now} /> : "Move a slider and compare"}</p>
    </section>
  );
}

function Reading({ label, pace }: { label: string; pace?: Pace }) {
  return (
    <dl>
      <dt>{label}</dt>
      {pace ? (
        <dd title={pace.estimated ? "Estimated from part of a lap" : "The average of whole laps"}>
          {pace.estimated && "≈ "}
          <b>{Math.round(pace.value)}</b> {pace.unit}
        </dd>
      ) : (
        <dd>timing…</dd>
      )}
    </dl>
  );
}

function Change({ before, now }: { before: Pace; now: Pace }) {
  const gain = Math.round(before.value) - Math.round(now.value);
  const trend = gain > 0 ? "faster" : "slower";
  return gain === 0 ? "no change" : <span class={trend}>{`${Math.abs(gain)} ${trend}`}</span>;
}
