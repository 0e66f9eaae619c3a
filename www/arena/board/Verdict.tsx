import "./verdict.css";
import type { ComponentChildren } from "preact";
import type { Comparison } from "../../core/wasm.ts";
import { elos, percent } from "./words.ts";

interface VerdictProps {
  comparison: Comparison;
  /** The bot in question, and the one that it is measured against. */
  names: string[];
  /** Takes the place of the usual line on what the verdict means. */
  meaning?: string;
  children?: ComponentChildren;
}

/** Whether one bot is better than another, in words and then in figures. */
export function Verdict({ comparison, names: [subject, other], meaning, children }: VerdictProps) {
  const { verdict, estimate, test_progress: evidence } = comparison;
  const [headline, usualMeaning] = {
    pending: [
      "Too early to tell",
      `How ${subject} has done against ${other} so far. The intervals narrow as games come in.`,
    ],
    better: [`${subject} is better`, `It beats ${other} too often for luck to explain.`],
    worse: [`${subject} is worse`, `It loses to ${other} too often for luck to explain.`],
    no_gain: ["No gain", `If ${subject} is any better than ${other}, it is by too little to matter.`],
    unclear: ["No gain shown", `These games cannot tell ${subject} from ${other}. More games might.`],
  }[verdict];
  const [elo, least, most] = elos(estimate);
  const [score, low, high] = [estimate.score, ...estimate.score_range].map((share) => percent(share, 1));
  return (
    <section class={`tile verdict ${verdict}`} aria-label="Verdict">
      <header>
        <div role="status">
          <h3>{headline}</h3>
          <p>{meaning ?? usualMeaning}</p>
        </div>
        {children}
      </header>
      <dl>
        <div>
          <dt>Win rate, with a draw as half</dt>
          <dd>
            <b class="verdict-figure">{score}</b> {low} to {high}
          </dd>
        </div>
        <div>
          <dt>Elo difference</dt>
          <dd>
            <b class="verdict-figure">{elo}</b> {least} to {most}
          </dd>
        </div>
      </dl>
      <div class="gauge" aria-hidden="true">
        <Span value={estimate.score} range={estimate.score_range} />
        <Ends texts={["always loses", "even", "always wins"]} />
      </div>
      {typeof evidence === "number" && <Evidence progress={Math.min(Math.max(evidence, -1), 1)} />}
    </section>
  );
}

/** A value within its interval, on a line from 0 to 1 with a mark in the middle. */
export function Span({ value, range: [low, high], middle = 0.5 }: { value: number; range: number[]; middle?: number }) {
  return (
    <div class="span" style={{ "--middle": percent(middle, 1) }}>
      <i style={{ left: percent(low, 1), width: percent(high - low, 1) }} />
      <b style={{ left: percent(value, 1) }} />
    </div>
  );
}

function Ends({ texts }: { texts: string[] }) {
  return (
    <p class="help gauge-ends">
      {texts.map((text) => (
        <span key={text}>{text}</span>
      ))}
    </p>
  );
}

/** The sequential test, from -1 to 1. */
function Evidence({ progress }: { progress: number }) {
  const value = (progress + 1) / 2;
  return (
    <div class="gauge">
      <p class="help">
        The weight of evidence, by a sequential test (SPRT). The games stop when it reaches either end.
      </p>
      <div
        class="gauge"
        role="img"
        aria-label={`${percent(Math.abs(progress))} of the way to ${progress > 0 ? "a" : "no"} gain`}
      >
        <Span value={value} range={[Math.min(value, 0.5), Math.max(value, 0.5)]} />
        <Ends texts={["no gain", "undecided", "a gain"]} />
      </div>
    </div>
  );
}
