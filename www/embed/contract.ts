// What passes between the element, which every page downloads, and the players that it loads on demand.
import type { Result } from "../api/result.ts";

/** Changing one of these starts again. */
export const STARTING = ["game", "seats", "seed", "track", "options", "race", "replay", "start", "figure"] as const;
/** These apply to what is running. */
export const LIVE = ["autoplay", "loop", "speed", "layers", "theme", "controls", "editable", "playground"] as const;

/** Trimmed, and without those that are absent. A switch that is on is "true". */
export type Attributes = Partial<Record<(typeof STARTING | typeof LIVE)[number], string>>;

/** The element, as what it shows sees it. */
export interface Host {
  shadow: ShadowRoot;
  attributes: Attributes;
  isInView: boolean;
  /** Aborts when the element is removed, or starts again. */
  removal: AbortSignal;
  /** Set by whoever wants to know when `attributes` or `isInView` change. */
  onChange?: () => void;
  reportTurn: (turn: number) => void;
  reportEnd: (result: Result) => void;
  /** Replaces what is shown with the reason why it cannot go on. */
  fail: (error: unknown) => void;
}

/** What the element's methods of the same names act on. */
export interface Handle {
  play?: () => void;
  pause?: () => void;
  seek?: (turn: number) => void;
}

/** Shows something in an element until its `removal`. A rejection is shown in its place. */
export type Mount = (host: Host) => Promise<Handle>;
