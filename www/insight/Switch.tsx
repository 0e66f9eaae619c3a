import type { ComponentChildren } from "preact";
import type { Player } from "../core/player.ts";
import { SeatName } from "../ui/SeatName.tsx";

interface Choosing {
  chosen: number;
  onChoose: (index: number) => void;
}

export function Switch({ options, chosen, onChoose }: Choosing & { options: ComponentChildren[] }) {
  return (
    <div class="switch">
      {options.map((option, index) => (
        <button type="button" key={index} class="quiet" aria-pressed={index === chosen} onClick={() => onChoose(index)}>
          {option}
        </button>
      ))}
    </div>
  );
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
