import { useComputed } from "@preact/signals";
import type { Player } from "../core/player.ts";
import type { Piece } from "../core/wasm.ts";
import { capital } from "../core/words.ts";

/** Each piece by its seat and its number among its like: "Magus, pod 2", "Snaffle 3". Blank if it has left. */
export function labelPieces(pieces: Piece[], names: string[]): string[] {
  const counts = new Map<string, number>();
  return pieces.map(({ seat, noun, radius }) => {
    if (radius === 0) return "";
    const kind = seat === undefined ? capital(noun) : `${names[seat]}, ${noun}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return `${kind} ${counts.get(kind)}`;
  });
}

/** An option for each piece at the playhead. Its value is the piece's index. */
export function PieceOptions({ player }: { player: Player }) {
  // As one text, which seldom changes, so that an open menu is left alone while the game goes on.
  const labels = useComputed(() => {
    const [{ match }, turn] = [player.game, player.playback.turn.value];
    return JSON.stringify(labelPieces(match.pieces(turn), match.names(turn)));
  });
  return <Options labels={JSON.parse(labels.value)} />;
}

export function Options({ labels }: { labels: string[] }) {
  return (
    <>
      {labels.map(
        (label, index) =>
          label && (
            <option key={label} value={index}>
              {label}
            </option>
          ),
      )}
    </>
  );
}
