import type { ComponentChild, ComponentType } from "preact";
import type { Session } from "./session.ts";

type Part = ComponentType<{ session: Session }>;

/** One of the things that the page can be used for. The stage stays, and these parts go round it. */
export interface View {
  /** The name on its tab, if it has one. */
  title?: string;
  /** Above the stage. */
  Header: Part;
  /** Over the stage. */
  Overlay: Part;
  /** Under the stage. */
  Footer: Part;
  /** Across the bottom, or last on a phone. */
  Drawer?: Part;
  /** At the side. */
  Panel: Part;
  /** Whether the panel needs more room. */
  isWide?: boolean;
  isRacingOnly?: boolean;
}

/** A view with no stage, which fills all that is under the masthead. */
export interface Page {
  title: ComponentChild;
  Body: Part;
  isRacingOnly?: boolean;
}
