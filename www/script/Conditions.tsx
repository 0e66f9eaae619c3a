import type { ComponentChildren } from "preact";
import { describeOptions, describeSeat } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import { GENEROUS_TURN_MS } from "./script.ts";

/** Whom the bot plays, from which seat, and under which rules. */
export function Conditions({ session }: { session: Session }) {
  const { script, catalog } = session;
  const setup = session.setup.value;
  const opponents = [...setup.seats.keys()].filter((seat) => seat !== script.seat.value);
  return (
    <div class="conditions">
      {opponents.map((seat) => (
        <Choice
          key={opponents.indexOf(seat)}
          label={opponents.length > 1 ? `Opponent in seat ${seat + 1}` : "Opponent"}
          value={describeSeat(setup.game, setup.seats[seat]).bot.name}
          options={catalog.bots.map(({ name, title }) => [name, title])}
          onChange={(bot) => script.rearrange(() => session.pickBot(seat, bot))}
        />
      ))}
      <Choice
        label="Your seat"
        value={String(script.seat.value)}
        options={setup.seats.map((_, seat) => [String(seat), `Seat ${seat + 1}`])}
        onChange={(seat) => script.moveTo(Number(seat))}
      />
      {catalog.seatCounts.length > 1 && (
        <Choice
          label="Players"
          value={String(setup.seats.length)}
          options={catalog.seatCounts.map((count) => [String(count), count])}
          onChange={(count) => script.rearrange(() => session.setSeatCount(Number(count)))}
        />
      )}
      {describeOptions(setup)
        .filter(({ param }) => param.kind === "choice")
        .map(({ param, value }) => (
          <Choice
            key={param.key}
            label={param.label}
            value={value}
            options={param.choices.map(({ key, label }) => [key, label])}
            onChange={(choice) => script.rearrange(() => session.setOption(param.key, choice))}
          />
        ))}
      <Choice
        label="Time a turn"
        value={script.isGenerous.value ? "generous" : "standard"}
        options={[
          ["standard", `${script.kit.value.turnMs} ms`],
          ["generous", `Generous: ${GENEROUS_TURN_MS / 1000} s`],
        ]}
        onChange={(limit) => script.rearrange(() => (script.isGenerous.value = limit === "generous"))}
      />
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  options: [string, ComponentChildren][];
  onChange: (value: string) => void;
}

function Choice({ label, value, options, onChange }: ChoiceProps) {
  return (
    <label>
      <span class="help">{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([key, title]) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
