import "./tracks.css";
import { OWN_TRACK, type Session, SHARED_TRACK } from "../playground/session.ts";
import { Icon } from "../ui/Icon.tsx";

const NAMES: Record<string, string> = {
  [OWN_TRACK]: "Your track",
  [SHARED_TRACK]: "Fixed track",
  classic: "Any classic",
  random: "Random",
};

/** "classic-8" is shown as "Classic 8". */
function nameOf(track: string): string {
  return NAMES[track] ?? track.charAt(0).toUpperCase() + track.slice(1).replace("-", " ");
}

export function Tracks({ session }: { session: Session }) {
  const { drafting } = session;
  return (
    <section class="section tracks" aria-label="Tracks">
      <button type="button" class="primary" onClick={() => drafting.open()}>
        <Icon name="draw" /> {drafting.status.value.count > 0 ? "Edit your track" : "Draw a track"}
      </button>
      <TrackChoice session={session} />
    </section>
  );
}

export function TrackChoice({ session, onPicked }: { session: Session; onPicked?: () => void }) {
  const own = session.drafting.raced.value ? [OWN_TRACK] : [];
  const shared = session.sharedMap.value ? [SHARED_TRACK] : [];
  return (
    <select
      aria-label="Track"
      value={session.track.value}
      onChange={(event) => {
        session.pickTrack(event.currentTarget.value);
        onPicked?.();
      }}
    >
      {[...own, ...shared, ...session.catalog.mapKinds].map((track) => (
        <option key={track} value={track}>
          {nameOf(track)}
        </option>
      ))}
    </select>
  );
}
