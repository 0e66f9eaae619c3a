import { Icon } from "../../ui/Icon.tsx";
import type { Desk } from "../desk.ts";
import type { Shown } from "../run/keeper.worker.ts";
import { KINDS, kindOf } from "../run/kind.ts";
import { Games } from "./Games.tsx";
import { Ladder } from "./Ladder.tsx";
import { Tuning } from "./Tuning.tsx";
import { Verdict } from "./Verdict.tsx";
import { count, duration, subjectOf } from "./words.ts";

/** A pace taken over less than this is mostly the workers' start. */
const PACE_SECONDS = 1;

export interface BoardProps {
  desk: Desk;
  shown: Shown;
}

/** The study that is open. */
export function Results({ desk, shown }: BoardProps) {
  const { ladder, tuning, labels, brief } = shown;
  const kind = kindOf(brief);
  const formats = ladder ? (["csv", "json", "jsonl"] as const) : (["json", "jsonl"] as const);
  return (
    <>
      <header class="board-head">
        <h2>
          <span>{KINDS[kind].title}</span> {subjectOf(kind, labels)}
        </h2>
        <div class="board-files">
          {formats.map((format) => (
            <button
              type="button"
              key={format}
              class="quiet"
              onClick={() => desk.attempt((arena) => arena.download(format))}
            >
              <Icon name="export" /> {format === "jsonl" ? "Journal" : format.toUpperCase()}
            </button>
          ))}
        </div>
      </header>
      <Progress desk={desk} shown={shown} />
      {shown.problem && (
        <p class="refusal" role="alert">
          {shown.problem}
        </p>
      )}
      {shown.otherEngine && (
        <p class="help">
          Pitlane {shown.otherEngine} began this study. Bots may play differently now, so no games are added to it.
        </p>
      )}
      {!shown.isPlayable && (
        <p class="help">
          A program took part, so only the pitlane command can go on with this study or replay its games.
        </p>
      )}
      {ladder?.comparison && <Verdict comparison={ladder.comparison} names={labels} />}
      {ladder && kind === "compare" && <Games desk={desk} shown={shown} bots={[0, 1]} />}
      {ladder && kind === "ladder" && <Ladder desk={desk} shown={shown} report={ladder} />}
      {tuning && <Tuning desk={desk} shown={shown} report={tuning} />}
      <p class="help">
        Intervals are at 95% confidence. Seed {brief.setup.seed},{" "}
        {brief.setup.map ? "always on one map" : "with a new map each time that the bots have tried every seat"}
        {Object.entries(brief.setup.options ?? {}).map(([key, value]) => `, ${key}=${value}`)}.
      </p>
    </>
  );
}

function Progress({ desk, shown: { counted, games, brief, ladder, isPlayable, otherEngine } }: BoardProps) {
  const [run, isOver] = [desk.arena.run.value, counted >= games];
  const mayEndSooner = kindOf(brief) === "compare";
  const canGrow = ladder && Math.abs(ladder.comparison?.test_progress ?? 0) < 1;
  const seconds = run ? (performance.now() - run.since) / 1000 : 0;
  const pace = run && seconds > PACE_SECONDS ? (counted - run.counted) / seconds : 0;
  const total = `${mayEndSooner ? "at most " : ""}${count(games, "game")}`;
  const left =
    pace > 0 ? `${mayEndSooner ? "at most" : "about"} ${duration((games - counted) / pace)} left` : "playing";
  const [title, icon, act] = isOver
    ? ([`${brief.games.toLocaleString("en")} more`, "add", () => desk.arena.extend(brief.games)] as const)
    : run
      ? (["Stop", "pause", () => desk.arena.stop()] as const)
      : (["Resume", "play", () => desk.arena.resume()] as const);
  return (
    <section class="board-progress" aria-label="Progress">
      <p>
        {isOver ? `Finished after ${count(counted, "game")}` : `${counted.toLocaleString("en")} of ${total}`}
        {!isOver && <span class="help"> · {run ? left : "stopped"}</span>}
      </p>
      <progress aria-label="Games played" max={games} value={counted} />
      {isPlayable && !otherEngine && (!isOver || canGrow) && (
        <button type="button" class={run || isOver ? "" : "primary"} onClick={() => desk.attempt(act)}>
          <Icon name={icon} /> {title}
        </button>
      )}
    </section>
  );
}
