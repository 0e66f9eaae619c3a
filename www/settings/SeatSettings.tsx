import { describeSeat } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import { Benched } from "../script/Benched.tsx";
import { Presets } from "../tuning/Presets.tsx";
import { FieldControl } from "../ui/FieldControl.tsx";
import { seatColour } from "../ui/SeatName.tsx";

export function SeatSettings({ session, seat }: { session: Session; seat: number }) {
  const { game, seats } = session.setup.value;
  const { bot, fields } = describeSeat(game, seats[seat]);
  const groups = [...new Set(fields.map(({ param }) => param.group))];
  return (
    <div class="settings" style={{ "--accent": seatColour(seat) }}>
      <Benched session={session} seat={seat} />
      <select aria-label="Bot" value={bot.name} onChange={(event) => session.pickBot(seat, event.currentTarget.value)}>
        {session.catalog.bots.map(({ name, title, method }) => (
          <option key={name} value={name}>
            {title} · {method}
          </option>
        ))}
      </select>
      <p class="help">{bot.summary} Changes apply from the next turn.</p>
      <Presets session={session} seat={seat} />
      {groups.map((group) => (
        <section class="settings" key={`${bot.name} ${group}`}>
          <h3>{group}</h3>
          {fields
            .filter(({ param }) => param.group === group)
            .map((field) => (
              <FieldControl
                key={field.param.key}
                field={field}
                onChange={(value) => session.setParameter(seat, field.param.key, value)}
              />
            ))}
        </section>
      ))}
    </div>
  );
}
