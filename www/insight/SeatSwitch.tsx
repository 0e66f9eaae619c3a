import { useState } from "preact/hooks";
import type { Player } from "../core/player.ts";
import { SeatName } from "../ui/SeatName.tsx";
import { type Choosing, Switch } from "../ui/Switch.tsx";

/** The seat to look at. It falls back to the first in a game that lacks it. */
export function useSeat({ game }: Player): [number, (seat: number) => void] {
  const [seat, setSeat] = useState(0);
  return [seat < game.match.seats.length ? seat : 0, setSeat];
}

export function SeatSwitch({ player, ...choosing }: Choosing & { player: Player }) {
  const names = player.game.match.names(player.playback.turn.value);
  const options = names.map((name, seat) => (
    <SeatName key={seat} seat={seat}>
      {name}
    </SeatName>
  ));
  return <Switch options={options} {...choosing} />;
}
