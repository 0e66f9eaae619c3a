import "./canvas.css";
import { useEffect, useRef } from "preact/hooks";
import type { Stage } from "../core/stage.ts";

interface CanvasProps {
  stage: Stage;
  /** What the game calls its map. */
  map?: string;
  label?: string;
}

/** A stage's canvas, filling the positioned box that it is in. */
export function Canvas({ stage, map = "track", label = `The ${map}, seen from above` }: CanvasProps) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.append(stage.canvas), [stage]);
  return <div class="stage" ref={holder} role="img" aria-label={label} />;
}
