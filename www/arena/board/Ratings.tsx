import type { Entrant } from "../../core/wasm.ts";
import { BotName } from "./RankChart.tsx";
import { Span } from "./Verdict.tsx";
import { botColour, count, signed } from "./words.ts";

/** The Bradley-Terry fit, strongest first. */
export function Ratings({ rows, labels, order }: { rows: Entrant[]; labels: string[]; order: number[] }) {
  const low = Math.min(...rows.map(({ elo, elo_error }) => elo - elo_error));
  const high = Math.max(...rows.map(({ elo, elo_error }) => elo + elo_error));
  const place = (elo: number) => (elo - low) / (high - low);
  return (
    <>
      <p class="help">The strengths that best explain all the games, in any order. Where bars overlap, it is close.</p>
      <table class="ratings">
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">Bot</th>
            <th scope="col">Elo</th>
            <td class="ratings-span" />
            <th scope="col">Won, drawn, lost</th>
          </tr>
        </thead>
        <tbody>
          {order.map((bot, rank) => {
            const { name, elo, elo_error, wins, draws, losses, errors, timeouts, first_error } = rows[bot];
            return (
              <tr key={bot} style={{ "--ink": botColour(bot) }}>
                <td>{rank + 1}</td>
                <th scope="row">
                  <BotName bot={bot} labels={labels} />
                  <span class="help">{name}</span>
                  {first_error && (
                    <span class="refusal">
                      {count(errors + timeouts, "fault")}, first in game {first_error[0] + 1}: {first_error[1]}
                    </span>
                  )}
                </th>
                <td>
                  <b>{signed(elo)}</b> <span class="help">±{Math.round(elo_error)}</span>
                </td>
                <td class="ratings-span">
                  <Span value={place(elo)} range={[elo - elo_error, elo + elo_error].map(place)} middle={place(0)} />
                </td>
                <td>{[wins, draws, losses].join("–")}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
