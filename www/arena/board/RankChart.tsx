import type { Standings } from "../../core/wasm.ts";
import { Card } from "../../insight/Chart.tsx";
import { botColour, count } from "./words.ts";

/** Few enough that each swap of places is a curve that the eye can follow. */
const MOST_POINTS = 40;
const WIDTH = 1000;

/** One line a bot, with the leader on top. */
export function RankChart({ history, labels }: { history: Standings[]; labels: string[] }) {
  const now = history[history.length - 1];
  const stride = Math.ceil(history.length / MOST_POINTS);
  const points = history.filter((point, index) => index % stride === 0 || point === now);
  const trace = (bot: number) => {
    const places = points
      .filter(({ ranks }) => bot < ranks.length)
      .map(({ games, ranks }) => [Math.round((WIDTH * games) / Math.max(now.games, 1)), ranks[bot] + 0.5]);
    const step = ([x, y]: number[], index: number) => {
      if (index === 0) return `M${bot < points[0].ranks.length ? 0 : x} ${y}H${x}`;
      const [lastX, lastY] = places[index - 1];
      return `C${(lastX + x) / 2} ${lastY} ${(lastX + x) / 2} ${y} ${x} ${y}`;
    };
    return places.map(step).join("");
  };
  const rows = () => [
    ["games", ...labels],
    ...history.map(({ games, ranks }) => [games, ...labels.map((_, bot) => ranks[bot] + 1)]),
  ];
  const note = `Places by running Elo over ${count(now.games, "game")}. Bots of like strength keep swapping.`;
  return (
    <Card title="Ranks over time" note={note} rows={rows}>
      <div class="ranks" style={{ "--bots": labels.length }}>
        <svg viewBox={`0 0 ${WIDTH} ${labels.length}`} preserveAspectRatio="none" aria-hidden="true">
          {labels.map((label, bot) => (
            <path key={label} d={trace(bot)} style={{ stroke: botColour(bot) }} />
          ))}
        </svg>
        <ol>
          {now.ranks
            .map((_, rank) => now.ranks.indexOf(rank))
            .map((bot) => (
              <li key={bot}>
                <BotName bot={bot} labels={labels} />
              </li>
            ))}
        </ol>
      </div>
    </Card>
  );
}

export function BotName({ bot, labels }: { bot: number; labels: string[] }) {
  return (
    <span class="bot-name" title={labels[bot]} style={{ "--ink": botColour(bot) }}>
      {labels[bot]}
    </span>
  );
}
