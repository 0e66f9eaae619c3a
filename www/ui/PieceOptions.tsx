import { useComputed } from "@preact/signals";
import type { Player } from "../core/player.ts";

/** An option for each piece of the game, named by its seat. Its value is the piece's index. */
export function PieceOptions({ player }: { player: Player }) {
  // As one text, which seldom changes, so that an open menu is left alone while the game goes on.
  const labels = useComputed(() => {
    const { match } = player.game;
    const names = match.names(match.turns);
    const seats = match.pieces(match.turns).map(({ seat }) => seat);
    const labelOf = (seat: number | undefined, index: number) =>
      `${seat === undefined ? "Neutral" : names[seat]}, pod ${index - seats.indexOf(seat) + 1}`;
    return JSON.stringify(seats.map(labelOf));
  });
  return (
    <>
      {JSON.parse(labels.value).map((label: string, index: number) => (
        <option key={label} value={index}>
          {label}
        </option>
      ))}
    </>
  );
}
