import "./ladder.css";
import { useState } from "preact/hooks";
import type { LadderReport } from "../../core/wasm.ts";
import { TUNED_SEAT } from "../../playground/session.ts";
import { Icon } from "../../ui/Icon.tsx";
import { BotPicker } from "../plan/Roster.tsx";
import { CrossTable } from "./CrossTable.tsx";
import { Games } from "./Games.tsx";
import { RankChart } from "./RankChart.tsx";
import { Ratings } from "./Ratings.tsx";
import type { BoardProps } from "./Results.tsx";

export function Ladder({ desk, shown, report }: BoardProps & { report: LadderReport }) {
  const { labels } = shown;
  const order = labels.map((_, bot) => bot).sort((one, other) => report.seats[other].elo - report.seats[one].elo);
  const bots = desk.listing.value?.study === shown.id ? desk.listing.value.bots : undefined;
  const list = (bots: [number, number]) => (desk.listing.value = { study: shown.id, bots, page: 0 });
  return (
    <>
      <div class="tile">
        <RankChart history={report.history} labels={labels} />
      </div>
      <section class="tile" aria-label="Ratings">
        <h3>Ratings</h3>
        <Ratings rows={report.seats} labels={labels} order={order} />
        {shown.isPlayable && !shown.otherEngine && <Newcomer desk={desk} shown={shown} />}
      </section>
      <section class="tile" aria-label="Head to head">
        <h3>Head to head</h3>
        <p class="help">Each row's win rate against each column, over its interval. Pick one to see its games.</p>
        <CrossTable cells={report.cross_table} labels={labels} order={order} picked={bots} onPick={list} />
      </section>
      {bots && <Games key={bots.join()} desk={desk} shown={shown} bots={bots} />}
    </>
  );
}

/** A bot that joins midway brings as many games as each of the others was given. */
function Newcomer({ desk, shown: { brief, labels, ladder } }: BoardProps) {
  const [seat, setSeat] = useState<string>();
  const { game, seats } = desk.session.setup.value;
  if (!seat) {
    const first = game === brief.setup.game ? seats[TUNED_SEAT] : ladder?.seats[0].name;
    return (
      <button type="button" class="quiet newcomer" onClick={() => setSeat(first)}>
        <Icon name="add" /> Add a bot to this ladder
      </button>
    );
  }
  const join = () => {
    desk.attempt((arena) => arena.extend((brief.players ?? 2) * Math.ceil(brief.games / labels.length), seat));
    setSeat(undefined);
  };
  return (
    <div class="newcomer">
      <BotPicker session={desk.session} game={brief.setup.game} name="Newcomer" seat={seat} onChange={setSeat} />
      <button type="button" class="primary" onClick={join}>
        Join
      </button>
      <button type="button" class="quiet" onClick={() => setSeat(undefined)}>
        Cancel
      </button>
    </div>
  );
}
