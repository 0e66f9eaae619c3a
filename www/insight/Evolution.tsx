import "./insight.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Player } from "../core/player.ts";
import { seatColour } from "../ui/SeatName.tsx";
import { Genes } from "./Genes.tsx";
import { NO_SEARCH, SearchNote } from "./SearchNote.tsx";
import { SeatSwitch, useSeat } from "./SeatSwitch.tsx";
import { Stepper } from "./Stepper.tsx";
import { WORDS } from "./words.ts";

/** One turn's search, generation by generation: its plans on the stage, and their genes here. */
export function Evolution({ player }: { player: Player }) {
  const [seat, setSeat] = useSeat(player);
  return (
    <div class="insight" style={{ "--accent": seatColour(seat) }}>
      <div class="insight-bar">
        <SeatSwitch player={player} chosen={seat} onChoose={setSeat} />
      </div>
      {player.playback.playing.value ? (
        <div class="insight-body invitation">
          <p class="help">
            Every move is the winner of a small search. Stop the {player.words.value.game} to follow one.
          </p>
          <button type="button" class="primary" onClick={() => player.playback.pause()}>
            Pause and look inside
          </button>
        </div>
      ) : (
        <Generations player={player} seat={seat} />
      )}
    </div>
  );
}

function Generations({ player, seat }: { player: Player; seat: number }) {
  const { game, playback } = player;
  const [generation, setGeneration] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const isLastPlayed = game.match.isOver || game.match.guestsAwaited().length > 0;
  const turn = isLastPlayed ? Math.min(playback.turn.value, Math.max(0, game.match.turns - 1)) : playback.turn.value;
  useLayoutEffect(
    () => game.extend((match) => match.focus({ turn, seat, generation })),
    [game.match, turn, seat, generation],
  );
  useLayoutEffect(() => () => game.extend((match) => match.focus()), [game]);

  const report = game.match.searchReport(turn, seat);
  if (!report) return <p class="help insight-body">{NO_SEARCH}</p>;
  return (
    <>
      <Stepper
        words={WORDS[report.method]}
        generation={Math.min(generation, report.generations - 1)}
        count={report.generations}
        isPlaying={isPlaying}
        onPlaying={setPlaying}
        onGeneration={setGeneration}
      />
      <SearchNote report={report} />
      {report.generation && (
        <Genes words={WORDS[report.method]} legend={report.generation[0]} generation={report.generation[1]} />
      )}
    </>
  );
}
