import { useState } from "preact/hooks";
import type { LadderReport } from "../../core/wasm.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { BotName } from "./RankChart.tsx";
import { botColour, percent } from "./words.ts";

/** How much of the colour of a win or a loss a clean sweep gets. Any more, and its figures would be hard to read. */
const STRONGEST_TINT = 0.36;
/** Drawing many more at once would hold up the page, so a large table comes some rows at a time. */
const MOST_CELLS = 200;

interface CrossTableProps {
  cells: LadderReport["cross_table"];
  labels: string[];
  order: number[];
  picked?: [number, number];
  onPick: (bots: [number, number]) => void;
}

export function CrossTable({ cells, labels, order, picked, onPick }: CrossTableProps) {
  const [first, setFirst] = useState(0);
  const rows = Math.floor(MOST_CELLS / order.length);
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
            <td>
              {rows < order.length && (
                <>
                  <IconButton
                    class="quiet"
                    icon="up"
                    label="Stronger bots"
                    disabled={first === 0}
                    onClick={() => setFirst(Math.max(first - rows, 0))}
                  />
                  <IconButton
                    class="quiet"
                    icon="down"
                    label="Weaker bots"
                    disabled={first + rows >= order.length}
                    onClick={() => setFirst(first + rows)}
                  />
                </>
              )}
            </td>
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
          {order.slice(first, first + rows).map((bot) => (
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
