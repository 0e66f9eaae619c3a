import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { everyFrame } from "../core/frames.ts";
import { Playback } from "../core/playback.ts";
import type { Timeline } from "../core/wasm.ts";
import { readSpeed } from "../embed/attributes.ts";
import type { Embedding } from "../embed/embedding.ts";

/** How long a looping figure shows its end. */
const REST_SECONDS = 1.5;
/** A hidden tab has no frames, and the time there does not count. */
const LONGEST_FRAME_SECONDS = 0.1;

/** The moment that a figure shows. It moves only while the figure is in view. */
export class Playhead {
  readonly isPlaying = signal(false);
  /** It may be past the end, where it then stays as the timeline changes. */
  readonly #wanted = signal(0);
  readonly end = computed(() => this.timeline.value.stops.at(-1) ?? 0);
  readonly time = computed(() => Math.min(this.#wanted.value, this.end.value));
  /** The index of the latest stop that it has reached. */
  readonly stop = computed(() => this.timeline.value.stops.findLastIndex((stop) => stop <= this.time.value));

  constructor(
    embedding: Embedding,
    readonly timeline: ReadonlySignal<Timeline>,
  ) {
    const [autoplay, loop, speed] = (["autoplay", "loop", "speed"] as const).map((name) => embedding.attribute(name));
    let stop: (() => void) | undefined;
    embedding.onRemoval(() => stop?.());
    embedding.watch(() => autoplay.value && Playback.isMotionWelcome() && untracked(() => this.play()));
    embedding.watch(() => {
      stop?.();
      const pace = readSpeed(speed.value);
      if (!this.isPlaying.value || !embedding.isInView.value) return;
      stop = everyFrame(LONGEST_FRAME_SECONDS, (seconds) => this.#advance(pace * seconds, Boolean(loop.value)));
    });
  }

  play(): void {
    if (this.time.value >= this.end.value) this.#wanted.value = 0;
    this.isPlaying.value = true;
  }

  /** Pauses at a time. */
  show(time: number): void {
    this.isPlaying.value = false;
    this.#wanted.value = time >= this.end.value ? Number.POSITIVE_INFINITY : time;
  }

  pause(): void {
    this.show(this.time.value);
  }

  seek(stop: number): void {
    this.show(this.timeline.value.stops[stop] ?? this.end.value);
  }

  back(): void {
    this.show(this.timeline.value.stops.findLast((stop) => stop < this.time.value) ?? 0);
  }

  #advance(seconds: number, loops: boolean): void {
    const [end, rate] = [this.end.value, this.end.value / this.timeline.value.seconds];
    const time = this.#wanted.value + seconds * rate;
    if (time >= end && !loops) this.show(end);
    else this.#wanted.value = time < end + REST_SECONDS * rate ? time : 0;
  }
}
