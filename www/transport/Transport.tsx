import "./transport.css";
import type { Player } from "../core/player.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Timeline } from "./Timeline.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export function Transport({ player }: { player: Player }) {
  const { playback } = player;
  const playing = playback.playing.value;
  return (
    <div class="transport">
      <IconButton
        class="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={() => (playing ? playback.pause() : playback.play())}
      />
      <IconButton class="quiet" icon="back" label="Back one turn" onClick={() => playback.stepBack()} />
      <IconButton class="quiet" icon="forward" label="Forward one turn" onClick={() => playback.stepForward()} />
      <Timeline player={player} />
      <select
        aria-label="Speed"
        value={playback.speed.value}
        onChange={(event) => (playback.speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}
