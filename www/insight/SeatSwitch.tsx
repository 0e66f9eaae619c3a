import type { Player } from "../core/player.ts";
import { SeatName } from "../ui/SeatName.tsx";
import { type Choosing, Switch } from "../ui/Switch.tsx";

export function SeatSwitch({ player, ...choosing }: Choosing & { player: Player }) {
  const names = player.game.match.names(player.playback.turn.value);
  const options = names.map((name, seat) => (
    <SeatName key={seat} seat={seat}>
      {name}
    </SeatName>
  ));
  return <Switch options={options} {...choosing} />;
}
