import "./chart.css";
import type { ComponentChildren } from "preact";
import { download } from "../ui/download.ts";
import { type Rows, toCsv } from "./csv.ts";
import { brief } from "./numbers.ts";

/** More than a chart has pixels for, so longer series are thinned. */
const MOST_POINTS = 400;
/** The side of the square that lines are drawn in, before it is stretched. */
const SIDE = 1000;

interface CardProps {
  title: string;
  note: ComponentChildren;
  rows: () => Rows;
  children: ComponentChildren;
}

/** Any chart, with its title, a line on how to read it, and its numbers to download. */
export function Card({ title, note, rows, children }: CardProps) {
  const name = `${title.toLowerCase().replaceAll(" ", "-")}.csv`;
  const save = () => download(name, new Blob([toCsv(rows())], { type: "text/csv" }));
  return (
    <section class="chart" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="quiet" aria-label={`${title} as CSV`} onClick={save}>
          CSV
        </button>
      </header>
      {children}
      <p class="help">{note}</p>
    </section>
  );
}

export interface Series {
  label: string;
  /** NaN leaves a gap. */
  values: number[];
  look?: "main" | "quiet" | "ghost";
}

interface LineChartProps {
  title: string;
  note: ComponentChildren;
  /** What runs along the bottom. */
  along: string;
  /** Its value at each point, if that is not 1, 2, 3… */
  steps?: number[];
  /** Where the axis ends, if that is beyond the last point. */
  end?: number;
  series: Series[];
  /** A value that is always in view, with a line across. */
  baseline?: number;
  /** Higher values run off the top. */
  ceiling?: number;
  /** Steps to mark as faults. */
  faults?: number[];
}

export function LineChart({ title, note, along, steps, end, series, baseline, ceiling, faults = [] }: LineChartProps) {
  const count = series[0].values.length;
  const stepAt = (index: number) => steps?.[index] ?? index + 1;
  const [first, last] = [stepAt(0), end ?? stepAt(count - 1)];
  const [low, high] = extent([...series.flatMap(({ values }) => values), baseline ?? Number.NaN], ceiling);
  const x = (step: number) => Math.round((SIDE * (step - first)) / Math.max(last - first, 1));
  const y = (value: number) => Math.round(high > low ? (SIDE * (high - value)) / (high - low) : SIDE / 2);
  const rows = () => [
    [along, ...series.map(({ label }) => label)],
    ...series[0].values.map((_, index) => [stepAt(index), ...series.map(({ values }) => values[index] ?? Number.NaN)]),
  ];
  return (
    <Card title={title} note={note} rows={rows}>
      <div class="plot">
        <div class="plot-scale">
          <span>{brief(high)}</span>
          <span>{brief(low)}</span>
        </div>
        <svg viewBox={`0 -20 ${SIDE} ${SIDE + 40}`} preserveAspectRatio="none" aria-hidden="true">
          {baseline !== undefined && <path class="baseline" d={`M0 ${y(baseline)}H${SIDE}`} />}
          <path class="fault" d={[...new Set(faults.map(x))].map((at) => `M${at} 0V${SIDE}`).join("")} />
          {series.toReversed().map(({ label, values, look = "main" }) => (
            <path key={label} class={look} d={trace(values, (index) => `${x(stepAt(index))} ${y(values[index])}`)} />
          ))}
        </svg>
        <div class="plot-key">
          {series.map(({ label, values, look = "main" }) => (
            <span key={label} class={look}>
              {label} <b>{latest(values)}</b>
            </span>
          ))}
          <span class="plot-end">
            {along} {count > 0 ? brief(last) : 0}
          </span>
        </div>
      </div>
    </Card>
  );
}

function extent(values: number[], ceiling = Number.POSITIVE_INFINITY): [number, number] {
  const known = values.filter(Number.isFinite);
  if (known.length === 0) return [0, 0];
  const [low, high] = [Math.min, Math.max].map((pick) => known.reduce((one, other) => pick(one, other)));
  return [low, Math.min(high, ceiling)];
}

function latest(values: number[]): string {
  const value = values.findLast(Number.isFinite);
  return value === undefined ? "–" : brief(value);
}

/** Of each run of points that thinning merges, the one furthest from 0 stays, so that no spike is lost. */
function trace(values: number[], point: (index: number) => string): string {
  const stride = Math.ceil(values.length / MOST_POINTS);
  let [path, isPenDown] = ["", false];
  for (let start = 0; start < values.length; start += stride) {
    let kept = start;
    for (let index = start + 1; index < start + stride; index++) {
      if (Math.abs(values[index]) > Math.abs(values[kept])) kept = index;
    }
    const isKnown = Number.isFinite(values[kept]);
    if (isKnown) path += isPenDown ? `L${point(kept)}` : `M${point(kept)}h0`;
    isPenDown = isKnown;
  }
  return path;
}
