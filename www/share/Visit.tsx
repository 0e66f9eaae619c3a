import "./share.css";
import type { Session } from "../playground/session.ts";

/** The way back to the visitor's own settings, after a link or a replay has brought others. */
export function Visit({ session }: { session: Session }) {
  const leave = () => {
    session.leaveVisit();
    session.nextRace();
  };
  return session.choices.canGoBack ? (
    <section class="section visit" aria-label="Shared settings">
      <p class="help">These settings came from a link or a replay. Yours are still saved.</p>
      <button type="button" onClick={leave}>
        Back to mine
      </button>
      <button type="button" onClick={() => session.keepVisit()}>
        Keep these
      </button>
    </section>
  ) : null;
}
