import "./trial.css";
import { LineChart } from "../insight/Chart.tsx";
import { Stepper } from "../insight/Stepper.tsx";
import { FieldControl } from "../ui/FieldControl.tsx";
import { FEATURED, type TimeTrial } from "./time-trial.ts";

interface Props {
  trial: TimeTrial;
}

export function TrialScore({ trial }: Props) {
  const times = trial.times.value;
  const [first, now] = [times.at(0), times.at(trial.shown.value)];
  return (
    <section class="trial-score" aria-label="Best race">
      {first && now && (
        <p>
          <b>{now.best.toFixed(1)}</b> turns a lap{" "}
          {now.best < first.best && <span>{(first.best - now.best).toFixed(1)} faster than at first</span>}
        </p>
      )}
    </section>
  );
}

export function TrialFailure({ trial }: Props) {
  const failure = trial.failure.value;
  return failure ? (
    <p class="trial-failure refusal" role="alert">
      {failure}
    </p>
  ) : null;
}

/** While it `isHeld`, playing waits. */
export function TrialStepper({ trial, isHeld }: Props & { isHeld?: boolean }) {
  const count = Math.max(1, trial.times.value.length);
  return (
    <div class="trial-stepper">
      <Stepper
        generation={trial.shown.value}
        count={count}
        isGrowing={trial.isEvolving.value}
        isPlaying={trial.isPlaying.value && !isHeld}
        onPlaying={(isPlaying) => (trial.isPlaying.value = isPlaying)}
        onGeneration={(generation) => (trial.wanted.value = generation)}
      />
    </div>
  );
}

export function TrialChart({ trial }: Props) {
  const [all, earlier] = [trial.times.value, trial.earlier.value];
  const times = all.slice(0, trial.shown.value + 1);
  const before = { label: "run before", values: earlier.map(({ best }) => best), look: "ghost" as const };
  return (
    <div class="trial-chart">
      <LineChart
        title="Lap time by generation"
        note="Turns a lap, over the whole race. The mean is that of the parents."
        along="generation"
        end={Math.max(all.length, earlier.length)}
        ceiling={all[0] && 1.3 * all[0].best}
        series={[
          { label: "best", values: times.map(({ best }) => best) },
          { label: "mean", values: times.map(({ mean }) => mean), look: "quiet" },
          ...(earlier.length > 0 ? [before] : []),
        ]}
      />
    </div>
  );
}

export function TrialSliders({ trial, featured }: Props & { featured: boolean }) {
  const fields = trial.fields.value.filter(({ param }) => FEATURED.includes(param.key) === featured);
  return fields.map((field) => (
    <FieldControl
      key={field.param.key}
      field={field}
      onChange={(value) => trial.setParameter(field.param.key, value)}
    />
  ));
}
