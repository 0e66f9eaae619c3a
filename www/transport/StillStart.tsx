import { useEffect } from "preact/hooks";
import type { Player } from "../core/player.ts";
import { Icon } from "../ui/Icon.tsx";

/** By now the pods have spread out, and their trails and plans show what the page is about. */
const TELLING_TURN = 20;

/** With reduced motion the page opens paused: on a telling frame, with a plain way to start. */
export function StillStart({ player: { playback, words } }: { player: Player }) {
  useEffect(() => {
    const isAtStart = (playback.seeking.value ?? playback.turn.value) === 0;
    if (!playback.hasPlayed.value && isAtStart) playback.seek(TELLING_TURN);
  }, [playback]);
  if (playback.hasPlayed.value || playback.turn.value !== TELLING_TURN) return null;
  return (
    <button type="button" class="primary still-start" onClick={() => playback.play()}>
      <Icon name="play" /> Play the {words.value.game}
    </button>
  );
}
