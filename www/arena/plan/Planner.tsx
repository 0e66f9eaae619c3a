import "./plan.css";
import { useState } from "preact/hooks";
import { TUNED_SEAT } from "../../playground/session.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Switch } from "../../ui/Switch.tsx";
import type { Desk } from "../desk.ts";
import { KINDS, type Kind } from "../run/kind.ts";
import { Conditions } from "./Conditions.tsx";
import { tunable } from "./plan.ts";
import { BotPicker, Roster } from "./Roster.tsx";

const FORMS = { compare: CompareForm, ladder: LadderForm, tune: TuneForm };
const ORDER = Object.keys(KINDS) as Kind[];
const STARTS = { compare: "Start comparing", ladder: "Start the ladder", tune: "Start tuning" };
/** How many parameters are offered before the rest are asked for. */
const FIRST_PARAMS = 8;

/** Setting up the next study. */
export function Planner({ desk }: { desk: Desk }) {
  const kind = desk.plan.kind.value;
  const Form = FORMS[kind];
  return (
    <section class="section planner" aria-label="New study">
      <Switch
        options={ORDER.map((each) => KINDS[each].title)}
        chosen={ORDER.indexOf(kind)}
        onChoose={(index) => (desk.plan.kind.value = ORDER[index])}
      />
      <header>
        <h2>{KINDS[kind].question}</h2>
        <p class="help">{KINDS[kind].method}</p>
      </header>
      <Form desk={desk} />
      <button type="button" class="primary" onClick={() => desk.start(kind)}>
        <Icon name="play" /> {STARTS[kind]}
      </button>
      <Conditions plan={desk.plan} />
    </section>
  );
}

function CompareForm({ desk: { session, plan } }: { desk: Desk }) {
  const pair = plan.pair.value;
  return (
    <>
      {["Challenger", "Baseline"].map((name, index) => (
        <div class="roster" key={name}>
          <h3>{name}</h3>
          <BotPicker
            session={session}
            name={name}
            seat={pair[index]}
            onChange={(seat) => (plan.pair.value = pair.with(index, seat))}
          />
        </div>
      ))}
    </>
  );
}

function LadderForm({ desk: { session, plan } }: { desk: Desk }) {
  return (
    <>
      <Roster session={session} noun="Bot" seats={plan.ladder} onChange={(seats) => (plan.ladder = seats)} />
      {plan.isOwnLadder && (
        <button type="button" class="quiet" onClick={() => (plan.ladder = undefined)}>
          <Icon name="reset" /> Back to the usual bots
        </button>
      )}
    </>
  );
}

function TuneForm({ desk: { session, plan } }: { desk: Desk }) {
  const [showsAll, showAll] = useState(false);
  const watched = session.setup.value.seats[TUNED_SEAT];
  const [picked, params] = [plan.params.value, tunable(plan.game, plan.tuned.value).map(({ param }) => param)];
  const offered = params.filter(({ key }, index) => showsAll || index < FIRST_PARAMS || picked.includes(key));
  const toggle = (key: string) =>
    (plan.params.value = picked.includes(key) ? picked.filter((other) => other !== key) : [...picked, key]);
  return (
    <>
      <BotPicker session={session} name="Tuned bot" seat={plan.tuned.value} onChange={(seat) => plan.tune(seat)} />
      {plan.tuned.value === plan.broken && plan.broken !== watched && (
        <div class="roster">
          <p class="help">This one is broken on purpose, for the tuner to mend.</p>
          <button type="button" onClick={() => plan.tune(watched)}>
            Tune the bot in Watch instead
          </button>
        </div>
      )}
      <fieldset class="presets">
        <legend>
          <h3>What may move</h3>
        </legend>
        {offered.map(({ key, label, help }) => (
          <button type="button" key={key} title={help} aria-pressed={picked.includes(key)} onClick={() => toggle(key)}>
            {label}
          </button>
        ))}
        {offered.length < params.length && (
          <button type="button" class="quiet" onClick={() => showAll(true)}>
            {params.length - offered.length} more…
          </button>
        )}
      </fieldset>
      <div class="roster">
        <h3>Opponents</h3>
        <p class="help">It always plays versions of itself. Add bots that it must do well against too.</p>
        <Roster
          session={session}
          noun="Opponent"
          seats={plan.opponents.value}
          onChange={(seats) => (plan.opponents.value = seats)}
        />
      </div>
    </>
  );
}
