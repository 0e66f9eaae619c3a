import type { Brief } from "../../core/wasm.ts";

export type Kind = "compare" | "ladder" | "tune";

export const KINDS: Record<Kind, { title: string; question: string; method: string }> = {
  compare: {
    title: "Compare",
    question: "Is my change better?",
    method: "Two bots play each map from both seats, until the result is beyond luck.",
  },
  ladder: {
    title: "Ladder",
    question: "Who is strongest?",
    method: "Many bots and settings play each other, and sort themselves by Elo.",
  },
  tune: {
    title: "Tune",
    question: "Are there better settings?",
    method: "An optimiser moves a bot's parameters, then checks its result on fresh maps.",
  },
};

export function kindOf({ aim }: Brief): Kind {
  return aim.kind === "tune" ? "tune" : aim.sprt ? "compare" : "ladder";
}
