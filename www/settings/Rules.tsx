import { describeOptions } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import { FieldControl } from "../ui/FieldControl.tsx";
import { Refusal, useRefusal } from "../ui/refusal.tsx";
import { TypedValue } from "../ui/TypedValue.tsx";

export function Rules({ session }: { session: Session }) {
  return (
    <div class="settings">
      <p class="help">A change here starts the {session.words.game} again.</p>
      <Players session={session} />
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

function Players({ session }: { session: Session }) {
  const { seatCounts } = session.catalog;
  return seatCounts.length > 1 ? (
    <label class="control-head">
      <span class="control-label">Players</span>
      <select
        aria-label="Players"
        value={session.setup.value.seats.length}
        onChange={({ currentTarget: { value } }) => session.attempt(() => session.setSeatCount(Number(value)))}
      >
        {seatCounts.map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
    </label>
  ) : null;
}

function Seed({ session }: { session: Session }) {
  const { game, map } = session.words;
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
      <p class="help">
        The same seed, {map} and bots give the same {game}. Each new {game} takes a new seed.
      </p>
    </div>
  );
}

/** Parts the track from the seed, so that only the bots' luck differs between races. */
function FixTrack({ session }: { session: Session }) {
  return session.catalog.mapKinds.includes(session.track.value) ? (
    <div class="control">
      <button type="button" onClick={() => session.fixTrack()}>
        Keep this exact {session.words.map}
      </button>
      <p class="help">
        Otherwise each seed {session.isRacing ? "shifts the checkpoints, or draws new ones" : "draws a new one"}.
      </p>
    </div>
  ) : null;
}
