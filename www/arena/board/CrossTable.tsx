import type { LadderReport } from "../../core/wasm.ts";
import { BotName } from "./RankChart.tsx";
import { botColour, percent } from "./words.ts";

/** How much of the colour of a win or a loss a clean sweep gets. Any more, and its figures would be hard to read. */
const STRONGEST_TINT = 0.36;

interface CrossTableProps {
  cells: LadderReport["cross_table"];
  labels: string[];
  order: number[];
  picked?: [number, number];
  onPick: (bots: [number, number]) => void;
}

export function CrossTable({ cells, labels, order, picked, onPick }: CrossTableProps) {
  const cell = (bot: number, other: number) => {
    const estimate = cells[bot][other];
    if (!estimate) return null;
    const { score, score_range } = estimate;
    const interval = score_range.map((share) => Math.round(100 * share)).join("–");
    const tint = `var(${score > 0.5 ? "--good" : "--bad"}) ${percent(STRONGEST_TINT * Math.abs(2 * score - 1))}`;
    return (
      <button
        type="button"
        aria-label={`${labels[bot]} against ${labels[other]}: ${percent(score)} ${interval}`}
        aria-pressed={picked?.[0] === bot && picked[1] === other}
        style={{ background: `color-mix(in srgb, ${tint}, var(--raised))` }}
        onClick={() => onPick([bot, other])}
      >
        {percent(score)} <small>{interval}</small>
      </button>
    );
  };
  return (
    <div class="cross">
      <table>
        <thead>
          <tr>
            <td />
            {order.map((bot, rank) => (
              <th key={bot} scope="col" title={labels[bot]} aria-label={labels[bot]}>
                <span class="bot-name" style={{ "--ink": botColour(bot) }}>
                  {rank + 1}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {order.map((bot) => (
            <tr key={bot}>
              <th scope="row">
                <BotName bot={bot} labels={labels} />
              </th>
              {order.map((other) => (
                <td key={other}>{cell(bot, other)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
