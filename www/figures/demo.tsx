// The figures that `src/games/racing/demos` plays.
import "../insight/stepper.css";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Picture } from "../core/stage.ts";
import { LiveDemo, type Narration } from "../core/wasm.ts";
import type { Show } from "../embed/embedding.ts";
import { LineChart } from "../insight/Chart.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Slider } from "../ui/Slider.tsx";
import { Board } from "./Board.tsx";
import { followControls } from "./controls.ts";
import { Footer } from "./Footer.tsx";
import { Playhead } from "./playhead.ts";

export const show: Show = (embedding) => {
  const { figure = "", seed = "1", options = "" } = embedding.host.attributes;
  const open = () => new LiveDemo(figure, seed, options);
  // In a box, which is replaced to tell of a change inside.
  const state = signal({ demo: open() });
  embedding.onRemoval(() => state.peek().demo.free());
  const edit = (change: (demo: LiveDemo) => void) => {
    change(state.value.demo);
    state.value = { ...state.value };
  };
  const reset = () => {
    const { demo } = state.value;
    state.value = { demo: open() };
    demo.free();
  };

  const timeline = computed(() => state.value.demo.timeline());
  const playhead = new Playhead(embedding, timeline);
  const narration = computed(() => state.value.demo.narrate(playhead.time.value));
  const picture: Picture = (painter) => painter.paintFrame(state.value.demo.frame(playhead.time.value));
  const fields = followControls(embedding, () => state.value.demo.fields(), state.value.demo.controls());
  embedding.watch(() => embedding.host.reportTurn(playhead.stop.value));

  const Figure = () => (
    <>
      <Board
        embedding={embedding}
        label={`The ${figure} figure, which the text below it describes`}
        picture={picture}
        handles={state.value.demo.handles()}
        onDrag={(handle, to) => edit((demo) => demo.drag(handle, to))}
      />
      <Scrubber playhead={playhead} narration={narration} />
      {timeline.value.best.length > 0 && <Scores playhead={playhead} />}
      <Footer
        embedding={embedding}
        fields={fields.value}
        onChange={(key, value) => edit((demo) => demo.set(key, value))}
        onReset={reset}
        changes={{ options: state.value.demo.options() }}
      />
    </>
  );
  embedding.render(<Figure />);
  return { play: () => playhead.play(), pause: () => playhead.pause(), seek: (stop) => playhead.seek(stop) };
};

function Scrubber({ playhead, narration }: { playhead: Playhead; narration: ReadonlySignal<Narration> }) {
  const [{ title, text }, { ticks }, end] = [narration.value, playhead.timeline.value, playhead.end.value];
  const isPlaying = playhead.isPlaying.value;
  return (
    <div class="figure-bar">
      <p class="narration" aria-live={isPlaying ? "off" : "polite"}>
        <b>{title}</b> <span>{text}</span>
      </p>
      <div class="stepper">
        <IconButton
          class="primary"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          onClick={() => (isPlaying ? playhead.pause() : playhead.play())}
        />
        <IconButton class="quiet" icon="back" label="Previous step" onClick={() => playhead.back()} />
        <IconButton
          class="quiet"
          icon="forward"
          label="Next step"
          onClick={() => playhead.seek(playhead.stop.value + 1)}
        />
        <Slider
          label="Time"
          value={end > 0 ? Math.round((ticks * playhead.time.value) / end) : 0}
          max={ticks}
          valueText={title}
          onInput={(tick) => playhead.show((tick * end) / ticks)}
        />
      </div>
    </div>
  );
}

function Scores({ playhead }: { playhead: Playhead }) {
  const { best, typical } = playhead.timeline.value;
  return (
    <div class="figure-chart">
      <LineChart
        title="Best score by generation"
        note=""
        along="generation"
        end={best.length}
        series={[
          { label: "this run", values: best.slice(0, playhead.stop.value + 1) },
          { label: "average run", values: typical, look: "quiet" },
        ]}
      />
    </div>
  );
}
