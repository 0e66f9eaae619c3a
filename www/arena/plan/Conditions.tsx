import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { describeGame } from "../../core/wasm.ts";
import { Fold } from "../../ui/Fold.tsx";
import { Refusal, useRefusal } from "../../ui/refusal.tsx";
import { TypedNumber } from "../../ui/TypedNumber.tsx";
import { TypedValue } from "../../ui/TypedValue.tsx";
import { checkGames } from "../run/arena.ts";
import { MOST_WORKERS, type Plan } from "./plan.ts";

const GAMES_HELP = {
  compare: "It stops sooner, once the result is clear.",
  ladder: "Four times the games halve the intervals.",
  tune: "For the search. The check of its result comes on top.",
};

/** What most studies leave as it is. */
export function Conditions({ plan }: { plan: Plan }) {
  const [kind, counts] = [plan.kind.value, describeGame(plan.game).seatCounts];
  const [refusal, attempt] = useRefusal();
  const setGames = (games: number) => {
    checkGames(games);
    plan.games.value = { ...plan.games.value, [kind]: games };
  };
  const numbers = (values: number[]) => values.map((value): [number, string] => [value, String(value)]);
  return (
    <Fold title="More" hint="games, maps, seed, workers">
      <Row label="Games" help={GAMES_HELP[kind]}>
        <TypedNumber
          label="Games"
          value={plan.games.value[kind]}
          onCommit={(read) => attempt(() => setGames(read()))}
        />
      </Row>
      <Refusal message={refusal} />
      <Choice
        label="Maps"
        help="The rules are those of the Watch view."
        chosen={plan.keepsMap}
        choices={[
          [false, "Ever new ones"],
          [true, "The one in Watch"],
        ]}
      />
      {kind === "ladder" && (
        <Choice
          label="Pairing"
          help="Neighbours in the ladder make the closest games. They still play all against all every 30th round."
          chosen={plan.pairing}
          choices={[
            ["neighbours", "Neighbours"],
            ["all", "All against all"],
          ]}
        />
      )}
      {kind !== "compare" && counts.length > 1 && (
        <Choice label="Seats" help="How many bots play each game." chosen={plan.players} choices={numbers(counts)} />
      )}
      <Row label="Seed" help="The same seed gives the same results. Left empty, each study takes a new one.">
        <TypedValue
          label="Seed"
          value={plan.seed.value}
          isRefused={false}
          onCommit={(seed) => (plan.seed.value = seed)}
        />
      </Row>
      <Choice
        label="Workers"
        help="How many games are played at once, from the next start. It changes no result."
        chosen={plan.workers}
        choices={numbers(Array.from({ length: MOST_WORKERS }, (_, index) => index + 1))}
      />
    </Fold>
  );
}

function Row({ label, help, children }: { label: string; help: string; children: ComponentChildren }) {
  return (
    <div class="control">
      <div class="control-head">
        <span class="control-label">{label}</span>
        {children}
      </div>
      <p class="help">{help}</p>
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  help: string;
  chosen: Signal<Value>;
  choices: [Value, string][];
}

function Choice<Value>({ label, help, chosen, choices }: ChoiceProps<Value>) {
  return (
    <Row label={label} help={help}>
      <select
        aria-label={label}
        onChange={({ currentTarget }) => (chosen.value = choices[currentTarget.selectedIndex][0])}
      >
        {choices.map(([value, title]) => (
          <option key={title} selected={value === chosen.value}>
            {title}
          </option>
        ))}
      </select>
    </Row>
  );
}
