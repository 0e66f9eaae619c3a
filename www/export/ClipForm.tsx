import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";
import type { Player } from "../core/player.ts";
import { download } from "../ui/download.ts";
import { Refusal } from "../ui/refusal.tsx";

/** In pixels. */
const WIDTHS = [480, 720, 1080];
/** About five seconds. */
const USUAL_TURNS = 40;

export function ClipForm({ player }: { player: Player }) {
  const start = Math.max(0, Math.ceil(player.playback.time.peek()) - USUAL_TURNS);
  const [form, setForm] = useState({ from: String(start), to: String(start + USUAL_TURNS), width: String(WIDTHS[1]) });
  const [job, setJob] = useState<AbortController>();
  const [progress, setProgress] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => () => job?.abort(), [job]);

  const record = async () => {
    const started = new AbortController();
    setJob(started);
    setProgress(0);
    setRefusal(undefined);
    try {
      const { recordClip } = await import("./clip.ts");
      const clip = { from: Number(form.from), to: Number(form.to), width: Number(form.width) };
      download(
        `pitlane-turns-${clip.from}-${clip.to}.gif`,
        await recordClip(player, clip, started.signal, setProgress),
      );
    } catch (error) {
      if (!started.signal.aborted) setRefusal(messageOf(error));
    }
    setJob(undefined);
  };
  const bind = (key: keyof typeof form) => ({
    value: form[key],
    disabled: Boolean(job),
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) => setForm({ ...form, [key]: value }),
  });
  return (
    <section aria-label="A clip">
      <h3>A clip</h3>
      <p class="help">An animated GIF of some turns, with the bots' plans.</p>
      <div class="clip-fields">
        <label>
          From turn <input type="text" inputMode="numeric" {...bind("from")} />
        </label>
        <label>
          To turn <input type="text" inputMode="numeric" {...bind("to")} />
        </label>
        <label>
          Width
          <select {...bind("width")}>
            {WIDTHS.map((width) => (
              <option key={width} value={width}>
                {width} px
              </option>
            ))}
          </select>
        </label>
      </div>
      <div class="row">
        <button type="button" class={job ? "" : "primary"} onClick={() => (job ? job.abort() : record())}>
          {job ? "Cancel" : "Make the GIF"}
        </button>
        {job && <progress class="clip-progress" aria-label="Making the GIF" value={progress} />}
      </div>
      <Refusal message={refusal} />
    </section>
  );
}
