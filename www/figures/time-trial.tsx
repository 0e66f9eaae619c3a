// The playground's time trial, on a track whose checkpoints can be dragged.
import { signal } from "@preact/signals";
import { Playback } from "../core/playback.ts";
import { checkpointHandles, dragCheckpoint, splitOptions } from "../core/wasm.ts";
import type { Show } from "../embed/embedding.ts";
import { setupOf } from "../embed/source.ts";
import { TrialChart, TrialScore, TrialStepper } from "../trial/parts.tsx";
import { assignments, checkChanges, FEATURED, TimeTrial } from "../trial/time-trial.ts";
import { Board } from "./Board.tsx";
import { followControls } from "./controls.ts";
import { Footer } from "./Footer.tsx";

const TRACK = "classic-6";

export const show: Show = (embedding) => {
  const { game, seed = "1", track: given = TRACK, options = "" } = embedding.host.attributes;
  const first = {
    track: JSON.stringify(setupOf({ game, seed, track: given }).map),
    changes: checkChanges(Object.fromEntries(splitOptions(options))),
  };
  const [track, changes] = [signal(first.track), signal(first.changes)];
  const trial = new TimeTrial(embedding.engine, changes);
  embedding.onRemoval(() => trial.close());
  const start = () => trial.start(setupOf({ game, seed, track: track.value }));
  start();
  trial.isPlaying.value = false;

  const play = () => (trial.isPlaying.value = true);
  const autoplay = embedding.attribute("autoplay");
  const fields = followControls(embedding, () => trial.fields.value, FEATURED.join(" "));
  embedding.watch(() => autoplay.value && Playback.isMotionWelcome() && play());
  embedding.watch(() => embedding.host.reportTurn(trial.shown.value));
  embedding.watch(() => {
    if (trial.failure.value) throw new Error(trial.failure.value);
  });

  const Figure = () => (
    <>
      <Board
        embedding={embedding}
        label="The track, with the best race so far and this generation's attempts"
        picture={trial.picture}
        handles={checkpointHandles(track.value)}
        onDrag={(checkpoint, to) => {
          track.value = dragCheckpoint(track.value, checkpoint, to);
          start();
        }}
      />
      <div class="figure-bar">
        <TrialScore trial={trial} />
        <TrialStepper trial={trial} isHeld={!embedding.isInView.value} />
      </div>
      <div class="figure-chart">
        <TrialChart trial={trial} />
      </div>
      <Footer
        embedding={embedding}
        fields={fields.value}
        onChange={(key, value) => trial.setParameter(key, value)}
        onReset={() => {
          [track.value, changes.value] = [first.track, first.changes];
          start();
        }}
        changes={{ options: assignments(changes.value).join(" "), track: track.value }}
      />
    </>
  );
  embedding.render(<Figure />);
  const pause = () => (trial.isPlaying.value = false);
  return { play, pause, seek: (generation) => (trial.wanted.value = generation) };
};
