import type { Estimate } from "../../core/wasm.ts";
import type { Kind } from "../run/kind.ts";

/** In degrees, the most distinct first. */
const HUES = [230, 55, 310, 145, 10, 100, 185, 275];
const WHOLE = new Intl.NumberFormat("en");
const SIGNED = new Intl.NumberFormat("en", { maximumFractionDigits: 0, signDisplay: "exceptZero" });

export function count(number: number, noun: string): string {
  return `${WHOLE.format(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function signed(elo: number): string {
  return SIGNED.format(elo).replace("-", "−");
}

/** The Elo difference, and the two ends of its interval. */
export function elos({ elo, elo_range, score, score_range }: Estimate): string[] {
  const scores = [score, ...score_range];
  return [elo, ...elo_range].map((each, index) => signed(each ?? (scores[index] - 0.5) * Number.POSITIVE_INFINITY));
}

/** "62% (55% to 69%)". */
export function scoreText({ score, score_range: [low, high] }: Estimate): string {
  return `${percent(score)} (${percent(low)} to ${percent(high)})`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function subjectOf(kind: Kind, labels: string[]): string {
  return { compare: labels.join(" against "), ladder: count(labels.length, "bot"), tune: labels[0] }[kind];
}

/** A bot keeps its colour however many join. Each further round of the hues is a little turned, and duller. */
export function botColour(bot: number): string {
  const round = Math.floor(bot / HUES.length);
  return `oklch(var(--bot-lightness) ${0.16 / (1 + round)} ${HUES[bot % HUES.length] + 15 * round})`;
}
