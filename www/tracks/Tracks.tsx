import "./tracks.css";
import { capital, type Words } from "../core/words.ts";
import { OWN_TRACK, type Session, SHARED_TRACK } from "../playground/session.ts";
import { Icon } from "../ui/Icon.tsx";

/** "classic-8" is shown as "Classic 8". */
function nameOf(track: string, { map }: Words): string {
  const names = { [OWN_TRACK]: `Your ${map}`, [SHARED_TRACK]: `Fixed ${map}`, classic: "Any classic" };
  return (names as Record<string, string>)[track] ?? capital(track.replace("-", " "));
}

export function Tracks({ session }: { session: Session }) {
  const { drafting, arranging, locker, isRacing, words } = session;
  const drawing = drafting.status.value.count > 0 ? "Edit your track" : "Draw a track";
  const open = () => (isRacing ? drafting : arranging).open();
  return (
    <section class="section tracks" aria-label={`${capital(words.map)}s`}>
      <button type="button" class="primary" onClick={() => session.attempt(open)}>
        <Icon name="draw" /> {isRacing ? drawing : `Edit ${locker.start.value ? "your" : "the"} start`}
      </button>
      <TrackChoice session={session} />
    </section>
  );
}

export function TrackChoice({ session, onPicked }: { session: Session; onPicked?: () => void }) {
  const own = session.ownMap.value ? [OWN_TRACK] : [];
  const shared = session.sharedMap.value ? [SHARED_TRACK] : [];
  return (
    <select
      aria-label={capital(session.words.map)}
      value={session.track.value}
      onChange={(event) => {
        session.pickTrack(event.currentTarget.value);
        onPicked?.();
      }}
    >
      {[...own, ...shared, ...session.catalog.mapKinds].map((track) => (
        <option key={track} value={track}>
          {nameOf(track, session.words)}
        </option>
      ))}
    </select>
  );
}
