import "./presets.css";
import { batch } from "@preact/signals";
import { describeSeat, listPresets, type Preset } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";

/** Switches that each break a bot in an instructive way. */
export function Presets({ session, seat }: { session: Session; seat: number }) {
  const { game, seats } = session.setup.value;
  const presets = listPresets(game, seats[seat]);
  if (presets.length === 0) return null;
  const { fields } = describeSeat(game, seats[seat]);
  const fieldOf = ({ key }: Preset) => fields.find(({ param }) => param.key === key);
  const applied = presets.filter((preset) => fieldOf(preset)?.value === preset.value);
  // One fault at a time is easier to see.
  const toggle = (preset: Preset) =>
    batch(() => {
      for (const other of applied) session.setParameter(seat, other.key, fieldOf(other)?.default ?? "");
      if (!applied.includes(preset)) session.setParameter(seat, preset.key, preset.value);
    });
  return (
    <fieldset class="presets">
      <legend class="help">Break it on purpose</legend>
      {presets.map((preset) => (
        <button type="button" key={preset.title} aria-pressed={applied.includes(preset)} onClick={() => toggle(preset)}>
          {preset.title}
        </button>
      ))}
      <p class="help" aria-live="polite">
        {applied.map(({ watch }) => watch).join(" ")}
      </p>
    </fieldset>
  );
}
