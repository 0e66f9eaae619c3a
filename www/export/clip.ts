import { batch, effect } from "@preact/signals";
import { transfer, wrap } from "comlink";
import type { Player } from "../core/player.ts";
import type { GifService } from "./gif.worker.ts";
import GifWorker from "./gif.worker.ts?worker&inline";

const FRAME_MS = 40;
const MOST_TURNS = 500;
/** The palette is chosen from this many frames, spread over the clip. */
const PALETTE_SAMPLES = 6;

export interface Clip {
  /** How many turns have been played in the first frame. */
  from: number;
  /** And in the last, unless the game ends before. */
  to: number;
  /** In pixels. */
  width: number;
}

/** Films the paused player's own stage, so that a clip has whatever the screen has. It puts the playhead back. */
export async function recordClip(
  player: Player,
  { from, to, width }: Clip,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { game, playback, stage } = player;
  checkRange(from, to, game.match.turns);
  signal.throwIfAborted();
  const [filmed, shown] = [game.match, Math.ceil(playback.time.value)];
  // About the game's normal speed, in whole frames.
  const framesATurn = Math.round(1000 / FRAME_MS / playback.tempo.value);
  const worker = new GifWorker();
  const gif = wrap<GifService>(worker);
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject(new Error("the GIF's worker did not start; the page must allow blob: workers"));
  });
  const unlessStopped = <T>(work: Promise<T>) => Promise.race([stopped, work]);
  const shoot = async (time: number) => {
    batch(() => {
      playback.reset(time);
      player.repaint();
    });
    const picture = await createImageBitmap(stage.canvas);
    return transfer(picture, [picture]);
  };
  const reach = async (turn: number) => {
    if (game.match === filmed) playback.reset(turn);
    await unlessStopped(thinkingFor(player, turn, signal));
    if (game.match !== filmed) throw new Error("another game began while the clip was being made");
  };

  try {
    stage.pixelWidth.value = width;
    await reach(from);
    for (let sample = 0; sample < PALETTE_SAMPLES; sample++) {
      const time = from + ((Math.min(to, game.match.turns) - from) * sample) / PALETTE_SAMPLES;
      await unlessStopped(gif.sample(await shoot(time)));
    }
    for (let frame = 0; frame <= (to - from) * framesATurn; frame++) {
      const time = from + frame / framesATurn;
      if (Number.isInteger(time)) await reach(time);
      if (time > game.match.turns) break;
      await unlessStopped(gif.add(await shoot(time), FRAME_MS));
      onProgress((time - from) / (to - from));
    }
    return await unlessStopped(gif.finish());
  } finally {
    worker.terminate();
    stage.pixelWidth.value = undefined;
    if (game.match === filmed) playback.reset(shown);
  }
}

function checkRange(from: number, to: number, played: number): void {
  if (!Number.isInteger(from) || from < 0 || from >= played) {
    throw new Error(`the first turn must be a whole number from 0 to ${Math.max(0, played - 1)}, which is played`);
  }
  if (!Number.isInteger(to) || to <= from || to > from + MOST_TURNS) {
    throw new Error(`the last turn must be a whole number from ${from + 1} to ${from + MOST_TURNS}`);
  }
}

/** Waits until the bots' plans are at hand for the turn under the playhead. */
function thinkingFor({ game }: Player, turn: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    effect(function (this: { dispose: () => void }) {
      const failure = game.failure.value;
      if (!failure && !signal.aborted && game.match.firstUndecided(turn, turn) !== undefined) return;
      this.dispose();
      if (failure) reject(new Error(failure));
      else resolve();
    });
  });
}
