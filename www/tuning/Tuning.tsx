import "./tuning.css";
import { CompareButton } from "../arena/arena-view.tsx";
import { describeSeat } from "../core/wasm.ts";
import { type Session, TUNED_SEAT } from "../playground/session.ts";
import { Benched } from "../script/Benched.tsx";
import { FieldControl } from "../ui/FieldControl.tsx";
import { SeatName } from "../ui/SeatName.tsx";
import { LapTime } from "./LapTime.tsx";
import { Presets } from "./Presets.tsx";

const SLIDERS = 3;

/** The few parameters that a newcomer meets first, and what they do to the lap time. */
export function Tuning({ session }: { session: Session }) {
  const { game, seats } = session.setup.value;
  const { bot, fields } = describeSeat(game, seats[TUNED_SEAT]);
  const featured = fields.filter(({ param }) => param.featured);
  return (
    <section class="section tuning" aria-label="Tuning">
      <header class="tuning-head">
        <h2>
          Tune <SeatName seat={TUNED_SEAT}>{bot.title}</SeatName>
        </h2>
        {seats[TUNED_SEAT] === session.untuned(TUNED_SEAT) ? (
          <span class="help">while it {session.words.play}s</span>
        ) : (
          <button type="button" class="quiet" onClick={() => session.resetSeat(TUNED_SEAT)}>
            Start over
          </button>
        )}
      </header>
      <Benched session={session} seat={TUNED_SEAT} />
      {session.isRacing && (
        <LapTime engine={session.engine} setup={session.setup.value} untuned={session.untuned(TUNED_SEAT)} />
      )}
      {(featured.length > 0 ? featured : fields).slice(0, SLIDERS).map((field) => (
        <FieldControl
          plain
          key={field.param.key}
          field={field}
          onChange={(value) => session.setParameter(TUNED_SEAT, field.param.key, value)}
        />
      ))}
      <Presets session={session} seat={TUNED_SEAT} />
      <CompareButton session={session} />
    </section>
  );
}
