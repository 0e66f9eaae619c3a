import { describeOptions } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import { FieldControl } from "../ui/FieldControl.tsx";
import { Refusal, useRefusal } from "../ui/refusal.tsx";
import { TypedValue } from "../ui/TypedValue.tsx";

export function Rules({ session }: { session: Session }) {
  return (
    <div class="settings">
      <p class="help">A change here starts the race again.</p>
      {describeOptions(session.setup.value).map((field) => (
        <FieldControl
          key={field.param.key}
          field={field}
          onChange={(value) => session.setOption(field.param.key, value)}
        />
      ))}
      <Seed session={session} />
      <FixTrack session={session} />
    </div>
  );
}

function Seed({ session }: { session: Session }) {
  const [refusal, attempt] = useRefusal();
  return (
    <div class="control seed">
      <div class="control-head">
        <span class="control-label">Seed</span>
        <TypedValue
          label="Seed"
          value={session.setup.value.seed ?? ""}
          isRefused={Boolean(refusal)}
          onCommit={(seed) => attempt(() => session.setSeed(seed))}
        />
      </div>
      <Refusal message={refusal} />
      <p class="help">The same seed, track and bots give the same race. Each new race takes a new seed.</p>
    </div>
  );
}

/** Parts the track from the seed, so that only the bots' luck differs between races. */
function FixTrack({ session }: { session: Session }) {
  return session.catalog.mapKinds.includes(session.track.value) ? (
    <div class="control">
      <button type="button" onClick={() => session.fixTrack()}>
        Keep this exact track
      </button>
      <p class="help">Otherwise each seed shifts the checkpoints, or draws new ones.</p>
    </div>
  ) : null;
}
