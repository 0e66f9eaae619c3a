import { batch } from "@preact/signals";
import { describeSeat, type TuneReport } from "../../core/wasm.ts";
import { LineChart } from "../../insight/Chart.tsx";
import { type Session, TUNED_SEAT } from "../../playground/session.ts";
import type { BoardProps } from "./Results.tsx";
import { Verdict } from "./Verdict.tsx";
import { count, scoreText } from "./words.ts";

const NO_GAIN = "Keep the settings that you had, or try more games or other parameters.";
const MEANINGS = {
  pending: "The search is over. Its result is now playing the start, on maps that it has never seen.",
  better: "It beats the start on maps that the search never saw, too often for luck to explain.",
  worse: `It loses to the start on fresh maps. ${NO_GAIN}`,
  no_gain: `It beats the start, but does worse against the opponents. ${NO_GAIN}`,
  unclear: `On fresh maps the result is not clearly better than the start. ${NO_GAIN}`,
};

export function Tuning({ desk: { session }, shown, report }: BoardProps & { report: TuneReport }) {
  const { confirmation, against_pool: pool, params, steps, seat, errors } = report;
  const { game } = shown.brief.setup;
  const fields = shown.isPlayable ? describeSeat(game, seat).fields : [];
  const canApply = shown.isPlayable && game === session.setup.value.game && confirmation?.verdict !== "pending";
  const isGain = confirmation?.verdict === "better";
  return (
    <>
      {confirmation ? (
        <Verdict comparison={confirmation} names={["The result"]} meaning={MEANINGS[confirmation.verdict]}>
          {canApply && (
            <button
              type="button"
              class={isGain ? "primary" : ""}
              onClick={() => session.attempt(() => apply(session, seat))}
            >
              {isGain ? "Apply and watch" : "Apply anyway"}
            </button>
          )}
        </Verdict>
      ) : (
        <section class="tile verdict" aria-label="Search">
          <header>
            <div>
              <h3>
                Step {params[0].values.length} of {steps}
              </h3>
              <p>
                Each step plays slightly different versions against each other, and moves toward the winners. Then the
                result must beat the start on fresh maps.
              </p>
            </div>
          </header>
        </section>
      )}
      {pool && (
        <p class="tile">
          Against the opponents the result wins {scoreText(pool[0])}, and the start {scoreText(pool[1])}.
        </p>
      )}
      {errors > 0 && <p class="refusal">In {count(errors, "game")} a bot crashed, was late or answered wrongly.</p>}
      <div class="knobs">
        {params.map(({ key, start, value, values, range }) => (
          <div class="tile" key={key}>
            <LineChart
              title={fields.find(({ param }) => param.key === key)?.param.label ?? key}
              note={
                <>
                  From {start} to <b>{value}</b>, within {range.join(" to ")}.
                </>
              }
              along="step"
              steps={values.map((_, step) => step)}
              end={steps}
              series={[{ label: key, values }]}
              baseline={start}
            />
          </div>
        ))}
      </div>
      <p class="help">
        As a seat: <code>{seat}</code>
      </p>
    </>
  );
}

function apply(session: Session, seat: string): void {
  const { game } = session.setup.value;
  const { bot, fields } = describeSeat(game, seat);
  batch(() => {
    session.pickBot(TUNED_SEAT, bot.name);
    const now = describeSeat(game, session.setup.value.seats[TUNED_SEAT]).fields;
    for (const [index, { param, value }] of fields.entries()) {
      if (value !== now[index].value) session.setParameter(TUNED_SEAT, param.key, value);
    }
    session.nextRace();
    session.show("race");
    session.player.playback.play();
  });
}
