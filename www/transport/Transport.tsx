import "./transport.css";
import { useEffect } from "preact/hooks";
import type { Player } from "../core/player.ts";
import { IconButton } from "../ui/Icon.tsx";
import { bindKeys } from "./keys.ts";
import { Timeline } from "./Timeline.tsx";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 5, 8, 10];

export function Transport({ player, isRecording = false }: { player: Player; isRecording?: boolean }) {
  const { playback } = player;
  const playing = playback.playing.value;
  useEffect(() => bindKeys(player), [player]);
  return (
    <div class="transport" data-playing={playing}>
      <IconButton
        class="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={() => playback.toggle()}
      />
      <IconButton class="quiet" icon="back" label="Back one turn" onClick={() => playback.stepBack()} />
      <IconButton class="quiet" icon="forward" label="Forward one turn" onClick={() => playback.stepForward()} />
      <Timeline player={player} isRecording={isRecording} />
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
