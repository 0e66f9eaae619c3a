import "./result.css";
import { useEffect } from "preact/hooks";
import type { Player } from "../core/player.ts";
import type { Outcome } from "../core/wasm.ts";
import { SeatName } from "../ui/SeatName.tsx";

/** Time to read the result before the next race. */
const READING_MS = 4000;

interface ResultProps {
  player: Player;
  /** Whether the next race starts by itself. */
  movesOn: boolean;
  onNext: () => void;
  nextLabel?: string;
}

/** Who won and why, once the playhead reaches the end. Unless paused, it then moves on by itself. */
export function Result({ player, movesOn, onNext, nextLabel = `Next ${player.words.value.game}` }: ResultProps) {
  const outcome = player.outcome.value;
  const isCounting = movesOn && Boolean(outcome) && player.playback.playing.value && player.isWatched.value;
  useEffect(() => {
    const timer = isCounting ? setTimeout(onNext, READING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCounting]);
  const playNext = () => {
    onNext();
    player.playback.play();
  };
  return (
    <div role="status" aria-label="Result">
      {outcome && (
        <div class="result">
          <Verdict outcome={outcome} names={player.game.match.names(outcome.turns)} />
          <button type="button" onClick={playNext}>
            {nextLabel}
          </button>
          {isCounting && <div class="countdown" style={{ animationDuration: `${READING_MS}ms` }} />}
        </div>
      )}
    </div>
  );
}

function Verdict({ outcome: { ranks, reasons, turns }, names }: { outcome: Outcome; names: string[] }) {
  const seats = [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]);
  const [first, second] = seats;
  return (
    <div>
      <h2>
        {ranks[first] === ranks[second] ? (
          "A draw"
        ) : (
          <>
            <SeatName seat={first}>{names[first]}</SeatName> wins
          </>
        )}{" "}
        <small>in {turns} turns</small>
      </h2>
      {seats.map((seat) => (
        <p key={seat}>
          {names[seat]} {reasons[seat]}.
        </p>
      ))}
    </div>
  );
}
