import type { Session } from "../playground/session.ts";

/** Why the bot loses this game, if by its own fault. */
export function FaultReport({ session: { script, player } }: { session: Session }) {
  const fault = script.fault.value;
  if (!fault) return null;
  const showTurn = () => {
    player.playback.pause();
    player.playback.seek(fault.turn);
  };
  return (
    <div class="fault">
      <p role="alert">
        <strong>{fault.line ? `Line ${fault.line}:` : "Your bot lost."}</strong> {fault.message}
      </p>
      <button type="button" onClick={showTurn}>
        Show the turn
      </button>
    </div>
  );
}

/** What the bot logged and answered for the move on screen. */
export function TurnLog({ session: { script, player } }: { session: Session }) {
  const { match } = player.game;
  const turn = Math.max(0, Math.min(player.playback.turn.value, match.turns - 1));
  const move = match.guestMove(turn, script.seat.value);
  // Built-in bots are not timed, and do not log.
  const isOwn = move && (move.ms !== undefined || move.log !== "");
  return (
    <section class="turn-log" aria-label="Log">
      <h3>
        {isOwn ? `Log, turn ${turn} → ${turn + 1}` : "Log"}
        {move?.ms !== undefined && <span class="help">{move.ms.toFixed(1)} ms</span>}
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <pre tabIndex={0}>
        {isOwn ? move.log : <span class="help">What your bot writes with console.error shows here, turn by turn.</span>}
        {isOwn && <samp>{move.answer}</samp>}
      </pre>
    </section>
  );
}
