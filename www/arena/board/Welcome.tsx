import { Icon } from "../../ui/Icon.tsx";
import type { Desk } from "../desk.ts";
import { KINDS, type Kind } from "../run/kind.ts";

/** Each study's chart in miniature, as three strokes on a grid of 120 by 48. */
const SKETCHES: Record<Kind, string[]> = {
  compare: ["M70 16h38M70 11v10M108 11v10", "M14 34h36M14 29v10M50 29v10", "M60 4v40"],
  ladder: [
    "M6 40h20c12 0 10-16 22-16h14c12 0 10-16 22-16h30",
    "M6 8h56c12 0 10 16 22 16h30",
    "M6 24h20c12 0 10 16 22 16h66",
  ],
  tune: ["M6 40l14-10 12 3 14-15 14 2 14-10 14 2 26-3", "M6 14l14 6 12-2 14 12 14 3 14-2 14 4 26-1", "M6 46h108"],
};
const ACTIONS = { compare: "Compare two bots", ladder: "Run a ladder", tune: "Tune a bot" };

/** What a newcomer meets: three questions, each answered by one click. */
export function Welcome({ desk }: { desk: Desk }) {
  return (
    <div class="welcome">
      <h2>One game proves nothing. Play a thousand.</h2>
      <p>The arena plays bots against each other right here in your browser, and tells skill from luck.</p>
      <ul>
        {(Object.keys(KINDS) as Kind[]).map((kind) => (
          <li key={kind} class="tile">
            <svg viewBox="0 0 120 48" aria-hidden="true">
              {SKETCHES[kind].map((stroke) => (
                <path key={stroke} d={stroke} />
              ))}
            </svg>
            <h3>{KINDS[kind].question}</h3>
            <p class="help">{KINDS[kind].method}</p>
            <button type="button" onClick={() => desk.start(kind)}>
              <Icon name="play" /> {ACTIONS[kind]}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
