import "./script.css";
import type { Session } from "../playground/session.ts";

/** Says that a seat's settings will not show in the race, while the visitor's own bot has that seat. */
export function Benched({ session: { script }, seat }: { session: Session; seat: number }) {
  return script.isRunning.value && script.seat.value === seat ? (
    <p class="benched">
      <span class="help">Your own bot has this seat, so these settings wait.</span>
      <button type="button" onClick={() => script.stop()}>
        Stop your bot
      </button>
    </p>
  ) : null;
}
