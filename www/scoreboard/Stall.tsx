import "./stall.css";
import { useEffect, useState } from "preact/hooks";
import type { Player } from "../core/player.ts";

/** A shorter wait is not worth a word. */
const PATIENCE_MS = 400;

/** Says why the race stands still, when it is not paused. */
export function Stall({ player }: { player: Player }) {
  const failure = player.game.failure.value;
  // A guest's move is not a bot's thinking: the recording may simply stop here.
  const isWaiting = player.isWaiting.value && player.game.match.guestsAwaited().length === 0;
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(isWaiting), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  if (failure) {
    return (
      <p class="stall refusal" role="alert">
        {failure}
      </p>
    );
  }
  return isLong ? <p class="stall">Thinking hard… fewer plans would be quicker.</p> : null;
}
