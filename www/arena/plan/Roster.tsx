import { describeGame, describeSeat, editSeat, type Field } from "../../core/wasm.ts";
import { openingSeat } from "../../playground/opening.ts";
import type { Session } from "../../playground/session.ts";
import { DialogButton } from "../../ui/Dialog.tsx";
import { FieldControl } from "../../ui/FieldControl.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";

interface BotPickerProps {
  session: Session;
  game?: string;
  /** What to call this place. */
  name: string;
  seat: string;
  onChange: (seat: string) => void;
  onRemove?: () => void;
}

/** A bot, what is unusual about its settings, and the way to change them. */
export function BotPicker({
  session,
  game = session.setup.value.game,
  name,
  seat,
  onChange,
  onRemove,
}: BotPickerProps) {
  const { bot, fields } = describeSeat(game, seat);
  const changed = fields.filter((field) => field.value !== field.default);
  const control = (field: Field) => (
    <FieldControl
      key={field.param.key}
      field={field}
      onChange={(value) => onChange(editSeat(game, seat, field.param.key, value))}
    />
  );
  return (
    <div class="bot-picker">
      <select
        aria-label={name}
        value={bot.name}
        onChange={(event) => onChange(openingSeat(game, event.currentTarget.value))}
      >
        {describeGame(game).bots.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      <p class="help">{changed.map(({ param, value }) => `${param.key}=${value}`).join(" ") || "defaults"}</p>
      <DialogButton title={`${name}'s settings`} icon="draw" playback={session.player.playback}>
        <p class="help">{bot.summary}</p>
        {fields.toSorted((one, other) => Number(other.param.featured) - Number(one.param.featured)).map(control)}
      </DialogButton>
      {onRemove && <IconButton class="quiet" icon="close" label={`Remove ${name}`} onClick={onRemove} />}
    </div>
  );
}

interface RosterProps {
  session: Session;
  noun: string;
  seats: string[];
  onChange: (seats: string[]) => void;
}

/** Any number of bots. A new one is a copy of the last, to be changed. */
export function Roster({ session, noun, seats, onChange }: RosterProps) {
  return (
    <div class="roster">
      {seats.map((seat, index) => (
        <BotPicker
          key={index}
          session={session}
          name={`${noun} ${index + 1}`}
          seat={seat}
          onChange={(changed) => onChange(seats.with(index, changed))}
          onRemove={() => onChange(seats.toSpliced(index, 1))}
        />
      ))}
      <button type="button" class="quiet" onClick={() => onChange([...seats, seats.at(-1) ?? session.untuned(0)])}>
        <Icon name="add" /> Add {noun.toLowerCase()}
      </button>
    </div>
  );
}
