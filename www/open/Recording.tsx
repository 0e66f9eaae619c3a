import { capital } from "../core/words.ts";
import type { Session } from "../playground/session.ts";
import { Icon } from "../ui/Icon.tsx";

/** In place of the sliders, which a recording does not answer. */
export function Recording({ session }: { session: Session }) {
  const { branching, player, words } = session;
  const race = () => {
    session.fixTrack();
    session.nextRace();
    player.playback.play();
  };
  return (
    <section class="section" aria-label="Recording">
      <h2>This {words.game} is a recording</h2>
      <p class="help">
        <b>Look closer</b> shows what each seat read, wrote and thought. Branch to move a {words.piece}, or to have bots
        that you can tune play on.
      </p>
      <button
        type="button"
        disabled={Boolean(player.outcome.value)}
        onClick={() => session.attempt(() => branching.open())}
      >
        <Icon name="branch" /> Branch from this turn
      </button>
      <button type="button" onClick={() => session.attempt(race)}>
        <Icon name="flag" /> {capital(words.play)} your bots on this {words.map}
      </button>
    </section>
  );
}
