import "./scoreboard.css";
import type { Player } from "../core/player.ts";
import { SeatName } from "../ui/SeatName.tsx";

const PLACES = ["1st", "2nd", "3rd", "4th"];

export function Scoreboard({ player }: { player: Player }) {
  const { match } = player.game;
  const turn = player.playback.turn.value;
  const names = match.names(turn);
  return (
    <ul class={names.length > 2 ? "scoreboard crowded" : "scoreboard"} aria-label="Standings">
      {match.standings(turn).map(({ rank, text }, seat) => (
        <li key={seat}>
          <span class="place" data-leads={rank === 0}>
            {PLACES[rank]}
          </span>
          <SeatName seat={seat}>{names[seat]}</SeatName>
          <span class="standing">{text}</span>
        </li>
      ))}
    </ul>
  );
}
