import "./canvas.css";
import { useEffect, useRef } from "preact/hooks";
import type { Stage } from "../core/stage.ts";

/** A stage's canvas, filling the positioned box that it is in. */
export function Canvas({ stage, label = "The track, seen from above" }: { stage: Stage; label?: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.append(stage.canvas), [stage]);
  return <div class="stage" ref={holder} role="img" aria-label={label} />;
}
