import "./transport.css";
import { useEffect } from "preact/hooks";
import type { Player } from "../core/player.ts";
import { IconButton } from "../ui/Icon.tsx";
import { bindKeys } from "./keys.ts";
import { Timeline } from "./Timeline.tsx";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 5, 8, 10];

interface TransportProps {
  player: Player;
  isRecording?: boolean;
  /** Whether it answers keys pressed anywhere in the page. */
  hasKeys?: boolean;
}

export function Transport({ player, isRecording = false, hasKeys = true }: TransportProps) {
  const { playback } = player;
  const playing = playback.playing.value;
  useEffect(() => (hasKeys ? bindKeys(player) : undefined), [player, hasKeys]);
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
        {[...new Set([...SPEEDS, playback.speed.value])]
          .sort((a, b) => a - b)
          .map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
      </select>
    </div>
  );
}
