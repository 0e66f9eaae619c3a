import "./seat-name.css";
import type { ComponentChildren } from "preact";

/** Seats differ in shape as well as colour. */
const MARKS = ["M6 1l5 10-5-2.5L1 11z", "M6 0l5 6-5 6-5-6z", "M1.5 1.5h9v9h-9z", "M6 1a5 5 0 1 0 .01 0"];

export function seatColour(seat: number): string {
  return `var(--seat-${seat + 1})`;
}

export function SeatName({ seat, children }: { seat: number; children: ComponentChildren }) {
  return (
    <span class="seat-name" style={{ color: seatColour(seat) }}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={MARKS[seat]} />
      </svg>
      {children}
    </span>
  );
}
