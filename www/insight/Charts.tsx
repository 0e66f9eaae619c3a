import "./insight.css";
import { useState } from "preact/hooks";
import type { Player } from "../core/player.ts";
import type { Term } from "../core/wasm.ts";
import { seatColour } from "../ui/SeatName.tsx";
import { Switch } from "../ui/Switch.tsx";
import { Card, LineChart } from "./Chart.tsx";
import { brief } from "./numbers.ts";
import { NO_SEARCH, SearchNote } from "./SearchNote.tsx";
import { SeatSwitch, useSeat } from "./SeatSwitch.tsx";
import { WORDS } from "./words.ts";

interface SeatProps {
  player: Player;
  seat: number;
}

/** One seat's search in numbers, on the turn shown or over the race so far. */
export function Charts({ player }: { player: Player }) {
  const [seat, setSeat] = useSeat(player);
  const [span, setSpan] = useState(0);
  const Shown = [TurnCharts, RaceCharts][span];
  return (
    <div class="insight" style={{ "--accent": seatColour(seat) }}>
      <div class="insight-bar">
        <SeatSwitch player={player} chosen={seat} onChoose={setSeat} />
        <Switch options={["This turn", `Whole ${player.words.value.game}`]} chosen={span} onChoose={setSpan} />
      </div>
      <Shown player={player} seat={seat} />
    </div>
  );
}

function TurnCharts({ player, seat }: SeatProps) {
  const report = player.game.match.searchReport(player.playback.turn.value, seat);
  if (!report) return <p class="help insight-body">{NO_SEARCH}</p>;
  const { progress, terms } = report;
  const { step, scoreNote, diversityNote, depth } = WORDS[report.method];
  const steps = progress.map(({ generation }) => generation + 1);
  return (
    <>
      <SearchNote report={report} />
      <div class="charts insight-body">
        <LineChart
          title={`Score by ${step}`}
          note={scoreNote}
          along={step}
          steps={steps}
          series={[
            { label: "best", values: progress.map(({ best }) => best) },
            { label: "mean", values: progress.map(({ mean }) => mean), look: "quiet" },
          ]}
        />
        <LineChart
          title={depth ? "Depth" : "Diversity"}
          note={depth?.note ?? diversityNote}
          along={step}
          steps={steps}
          baseline={0}
          series={[
            depth
              ? { label: depth.unit, values: progress.map((census) => census.depth) }
              : { label: "% of range", values: progress.map(({ diversity }) => 100 * diversity) },
          ]}
        />
        <Terms terms={terms} />
      </div>
    </>
  );
}

function Terms({ terms }: { terms: Term[] }) {
  const widest = Math.max(1, ...terms.map(({ value }) => Math.abs(value)));
  const score = terms.reduce((sum, { value }) => sum + value, 0);
  return (
    <Card
      title="Why this plan"
      note={
        <>
          Score <b>{brief(score)}</b> = the sum of these terms. Each is a measure at the plan's end × its weight.
        </>
      }
      rows={() => [["term", "points"], ...terms.map(({ label, value }) => [label, value])]}
    >
      <ul class="terms">
        {terms.map(({ label, value }) => (
          <li key={label}>
            <span>{label}</span>
            <i class={value < 0 ? "against" : ""} style={{ width: `${(100 * Math.abs(value)) / widest}%` }} />
            <b>{brief(value)}</b>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function RaceCharts({ player, seat }: SeatProps) {
  const [{ match }, turn] = [player.game, player.playback.turn.value];
  const { lead, leadUnit, ms, limitMs, late, forecastError } = match.raceReport(turn, seat);
  return (
    <div class="charts insight-body">
      <LineChart
        title="Lead over time"
        note={`Above the line, ${match.names(turn)[0]} is ahead.`}
        along="turn"
        baseline={0}
        series={[{ label: leadUnit, values: lead }]}
      />
      <LineChart
        title="Thinking time"
        note={`CodinGame allows ${limitMs} ms a turn. Turns over the limit, marked in red: ${late.length}.`}
        along="turn"
        baseline={0}
        faults={late.map((index) => index + 1)}
        series={[{ label: "ms", values: ms }]}
      />
      <LineChart
        title="Prediction error"
        note="How far the opponent was from the forecast made a few turns earlier. The layer of this name draws it."
        along="turn"
        baseline={0}
        series={[{ label: "units", values: forecastError }]}
      />
    </div>
  );
}
