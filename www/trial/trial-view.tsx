import { useLayoutEffect } from "preact/hooks";
import { freshSeed } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import type { View } from "../playground/view.ts";
import { Tracks } from "../tracks/Tracks.tsx";
import { Fold } from "../ui/Fold.tsx";
import { Icon } from "../ui/Icon.tsx";
import { TrialChart, TrialFailure, TrialScore, TrialSliders, TrialStepper } from "./parts.tsx";

/** Evolving one pod's whole race. */
export const trialView: View = {
  title: "Time trial",
  isRacingOnly: true,
  Header: ({ session }) => <TrialScore trial={session.trial} />,
  Overlay: TrialStage,
  Footer: ({ session }) => <TrialStepper trial={session.trial} />,
  Panel: TrialPanel,
};

/** Has the trial run, in the race's place, for as long as it is shown. */
function TrialStage({ session: { player, trial, setup } }: { session: Session }) {
  useLayoutEffect(() => {
    player.interlude.value = trial.picture;
    return () => {
      // The editor may have taken the stage already.
      if (player.interlude.value === trial.picture) player.interlude.value = undefined;
      trial.close();
    };
  }, [player, trial]);
  useLayoutEffect(() => trial.start(setup.value), [trial, setup.value]);
  return <TrialFailure trial={trial} />;
}

function TrialPanel({ session }: { session: Session }) {
  const { trial } = session;
  const isRunning = trial.isEvolving.value || trial.isPlaying.value;
  return (
    <>
      <Tracks session={session} />
      <section class="section" aria-label="Time trial">
        <p class="help">
          One pod, no opponent. Its genes say how to take each checkpoint: where to aim, how much drift to allow for,
          and when to turn in. They start random. The bold line is the best race so far.
        </p>
        <TrialChart trial={trial} />
        <div class="trial-actions">
          <button type="button" onClick={() => trial.start({ ...session.setup.value, seed: freshSeed() })}>
            <Icon name="reset" /> Restart
          </button>
          <button type="button" disabled={!isRunning} onClick={() => trial.stop()}>
            Stop
          </button>
        </div>
        <TrialSliders trial={trial} featured />
      </section>
      <Fold title="More" hint="selection, mutation size, generations">
        <TrialSliders trial={trial} featured={false} />
      </Fold>
    </>
  );
}
