import "./open.css";
import type { Session } from "../playground/session.ts";
import { openReplays } from "./open.ts";

/** Says which replay is open, and leads back to live racing. */
export function ReplaySign({ session }: { session: Session }) {
  const { game } = session.player;
  if (!session.isRecording.value) return null;
  const replay = openReplays.get(game.match) ?? { name: `A recorded ${session.words.game}`, origin: "" };
  const leave = () => {
    session.nextRace();
    session.player.playback.play();
  };
  return (
    <section class="replay-sign" aria-label="Open replay">
      <span class="replay-tag">Replay</span>
      <strong>{replay.name}</strong>
      <button type="button" onClick={leave}>
        Back to live {session.words.playing}
      </button>
      {replay.origin && <p class="help">{replay.origin}</p>}
      {replay.disagreement && (
        <p class="refusal" role="alert">
          {replay.disagreement}
        </p>
      )}
    </section>
  );
}
