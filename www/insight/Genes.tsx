import "./genes.css";
import type { GeneRecord, Generation, Legend, PlanRecord } from "../core/wasm.ts";
import { brief } from "./numbers.ts";
import { WORDS, type Words } from "./words.ts";

/** A population can have a thousand members, and the page shows the best of them. */
const MOST_PARENTS = 16;
/** The side of one gene's square. */
const CELL = 16;

interface GenesProps {
  legend: Legend;
  generation: Generation;
  words?: Words;
}

/** A generation's parents and children, each a row of genes. */
export function Genes({ legend, generation, words = WORDS.genetic }: GenesProps) {
  const { parents, children } = generation;
  // A tree's plans have no parents, and a high score there may only mean that the opponent played badly.
  const toBeat = words.bred ? (parents[0]?.score ?? Number.NEGATIVE_INFINITY) : Number.POSITIVE_INFINITY;
  const bestChild = children.reduce((best, child) => (child.score > best.score ? child : best));
  const [tilt, length] = legend.dials.map((dial) => dial.toLowerCase());
  return (
    <div class="genes insight-body">
      <section aria-label={words.held.split(",")[0]}>
        <h2>
          {words.held} {parents.length > MOST_PARENTS && `(${MOST_PARENTS} of ${parents.length})`}
        </h2>
        {parents.length === 0 && <p class="help">{words.noneHeld}</p>}
        <ol>
          {parents.slice(0, MOST_PARENTS).map((plan, rank) => (
            <Row key={rank} name={`#${rank + 1}`} plan={plan} legend={legend} />
          ))}
        </ol>
      </section>
      <section aria-label={(words.bred ?? words.tried).split(",")[0]} class="children">
        <h2>{children[0].lineage ? words.bred : words.tried}</h2>
        <ol>
          {children.map((plan, slot) => (
            <Row
              key={slot}
              name={words.bred ? parentage(plan) : `${slot + 1}`}
              plan={plan}
              legend={legend}
              isRecord={plan === bestChild && plan.score > toBeat}
            />
          ))}
        </ol>
      </section>
      <p class="help">
        A needle is one move: its tilt is {tilt} and its length {length}. {legend.pieces.join(", then ")}.{" "}
        {words.bred && <span class="key mutated">Mutated</span>}{" "}
        {words === WORDS.genetic && <span class="key crossed">From the second parent</span>}
        {words.bred && " ★ new best"}
        {legend.actions.map((action) => ` · ${action[0]} ${action.toLowerCase()}`)}
      </p>
    </div>
  );
}

function parentage({ lineage }: PlanRecord): string {
  if (!lineage) return "new";
  return lineage.mate ? `#${lineage.parent + 1}×${lineage.mate[0] + 1}` : `#${lineage.parent + 1}`;
}

function Row({ name, plan, legend, isRecord }: { name: string; plan: PlanRecord; legend: Legend; isRecord?: boolean }) {
  const { genes } = plan;
  const pieces = legend.pieces.length;
  const stretch = (genes.length / pieces + 0.5) * CELL;
  const left = (index: number) => (index % pieces) * stretch + Math.floor(index / pieces) * CELL;
  const draw = (shape: (gene: GeneRecord, x: number) => string | false) =>
    genes.map((gene, index) => shape(gene, left(index)) || "").join("");
  const square = (x: number) => `M${x + 1} 1h${CELL - 2}v${CELL - 2}h${2 - CELL}z`;
  const mutations = genes.filter(({ origin }) => origin === "mutated").length;
  return (
    <li class={isRecord ? "record" : ""}>
      <span>{name}</span>
      <svg
        viewBox={`0 0 ${pieces * stretch - CELL / 2} ${CELL}`}
        role="img"
        aria-label={`${genes.length} genes, ${mutations} mutated`}
      >
        <path class="kept" d={draw((_, x) => square(x))} />
        <path class="mutated" d={draw(({ origin }, x) => origin === "mutated" && square(x))} />
        <path
          class="crossed"
          d={draw(({ origin }, x) => origin === "crossed" && `M${x + 1} ${CELL - 1}h${CELL - 2}`)}
        />
        <path class="needle" d={draw((gene, x) => gene.action === 0 && needle(gene, x))} />
        {genes.map(
          ({ action }, index) =>
            action > 0 && (
              <text key={index} x={left(index) + CELL / 2} y={CELL - 4}>
                {legend.actions[action - 1][0]}
              </text>
            ),
        )}
      </svg>
      <b>
        {isRecord && "★"}
        {brief(plan.score)}
      </b>
    </li>
  );
}

function needle({ dials: [tilt, length] }: GeneRecord, x: number): string {
  const [angle, reach] = [(tilt - 0.5) * 1.6, 1 + length * 9];
  const [across, up] = [Math.sin(angle) * reach, Math.cos(angle) * reach];
  return `M${(x + CELL / 2 - across / 2).toFixed(1)} ${CELL - 3}l${across.toFixed(1)} ${(-up).toFixed(1)}`;
}
