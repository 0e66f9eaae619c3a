import type { Edit, Piece } from "../core/wasm.ts";
import { TypedNumber } from "./TypedNumber.tsx";

const VECTORS = [
  ["position", "Position"],
  ["velocity", "Velocity"],
] as const;

interface MotionProps {
  piece: Piece;
  index: number;
  /** Takes a way to read the edit, which throws if no number was typed. Says whether it was accepted. */
  onCommit: (read: () => Edit) => boolean;
}

/** To two decimals, which a box has room for. */
export function shortened(value: number): number {
  return Number(value.toFixed(2));
}

/** A piece's position and velocity, to be typed. */
export function Motion({ piece, index, onCommit }: MotionProps) {
  const edit = { piece: index, position: piece.position, velocity: piece.velocity };
  return (
    <>
      {VECTORS.map(([vector, title]) => (
        <div class="branch-row" key={`${index} ${vector}`}>
          <span>{title}</span>
          {(["x", "y"] as const).map((axis) => (
            <TypedNumber
              key={axis}
              label={`${title} ${axis}`}
              value={shortened(piece[vector][axis])}
              onCommit={(read) => onCommit(() => ({ ...edit, [vector]: { ...edit[vector], [axis]: read() } }))}
            />
          ))}
        </div>
      ))}
    </>
  );
}
