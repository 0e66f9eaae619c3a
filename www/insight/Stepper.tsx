import "./stepper.css";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/Icon.tsx";
import { Slider } from "../ui/Slider.tsx";
import { WORDS, type Words } from "./words.ts";

// Most of the change comes early, so playing starts slowly and gathers pace.
const FIRST_STEP_MS = 600;
const SHORTEST_STEP_MS = 80;
/** After every so many generations, a step takes in one more. */
const STRIDE_AFTER = 24;

interface StepperProps {
  words?: Words;
  /** From 0. */
  generation: number;
  count: number;
  /** Whether more are on their way, so that playing waits at the last. */
  isGrowing?: boolean;
  isPlaying: boolean;
  onPlaying: (isPlaying: boolean) => void;
  onGeneration: (generation: number) => void;
}

/** Plays, steps and scrubs through generations. */
export function Stepper(props: StepperProps) {
  const { generation, count, isGrowing, isPlaying, onPlaying, onGeneration } = props;
  const { step, steps } = props.words ?? WORDS.genetic;
  const last = count - 1;
  const isAtEnd = generation >= last;
  useEffect(() => {
    if (isPlaying && isAtEnd && !isGrowing) onPlaying(false);
  });
  useEffect(() => {
    if (!isPlaying || isAtEnd) return;
    let frame = 0;
    // A hidden tab has no frames, so playing waits there.
    const timer = setTimeout(
      () => {
        frame = requestAnimationFrame(() =>
          onGeneration(Math.min(last, generation + Math.ceil((generation + 1) / STRIDE_AFTER))),
        );
      },
      Math.max(FIRST_STEP_MS / Math.sqrt(generation + 1), SHORTEST_STEP_MS),
    );
    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }, [isPlaying, isAtEnd, generation]);

  const go = (to: number) => {
    onPlaying(false);
    onGeneration(Math.min(Math.max(to, 0), last));
  };
  const toggle = () => {
    if (!isPlaying && isAtEnd) onGeneration(0);
    onPlaying(!isPlaying);
  };
  return (
    <div class="stepper">
      <IconButton
        class="primary"
        icon={isPlaying ? "pause" : "play"}
        label={`${isPlaying ? "Stop" : "Play"} the ${steps}`}
        onClick={toggle}
      />
      <IconButton class="quiet" icon="back" label={`Previous ${step}`} onClick={() => go(generation - 1)} />
      <IconButton class="quiet" icon="forward" label={`Next ${step}`} onClick={() => go(generation + 1)} />
      <Slider
        label={step[0].toUpperCase() + step.slice(1)}
        value={generation}
        max={last}
        valueText={`${generation + 1} of ${count}`}
        onInput={go}
      />
      <span class="help">
        <span>{step}</span> {generation + 1}/{count}
      </span>
    </div>
  );
}
