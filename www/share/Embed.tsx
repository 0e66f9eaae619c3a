import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";
import type { Attributes } from "../embed/contract.ts";
import type { Session } from "../playground/session.ts";
import { CopyField } from "./CopyField.tsx";
import { type Embedded, embedExact, embedLive, liveSetup } from "./embedded.ts";
import { elementSnippet, frameSnippet } from "./snippet.ts";

const FORMS = { script: "Script tag", frame: "Iframe" };
const THEMES = { "": "Reader's theme", dark: "Dark", light: "Light" };
const SWITCHES = { autoplay: "Autoplay", loop: "Loop", controls: "Sliders", editable: "Track editor" };

/** The snippet that puts this game in another page, and what it looks like there. */
export function Embed({ session }: { session: Session }) {
  const setup = useMemo(() => liveSetup(session), [session]);
  const kinds = { live: `Live ${session.words.game}`, exact: "Exact replay" };
  const [form, setForm] = useState<keyof typeof FORMS>("script");
  const [kind, setKind] = useState<keyof typeof kinds>(setup ? "live" : "exact");
  const [theme, setTheme] = useState<keyof typeof THEMES>("");
  const [isOn, setOn] = useState({ autoplay: true, loop: true, controls: true, editable: false });
  const [{ embedded, refusal }, setMade] = useState<{ embedded?: Embedded; refusal?: string }>({});
  useEffect(() => {
    let isWanted = true;
    void (setup && kind === "live" ? embedLive(session, setup) : embedExact(session)).then(
      (embedded) => isWanted && setMade({ embedded }),
      (error: unknown) => isWanted && setMade({ refusal: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [kind]);

  const applies = (name: string) =>
    name === "autoplay" || name === "loop" || (kind === "live" && (name !== "editable" || session.isRacing));
  const attributes: Attributes = { ...embedded?.attributes, theme };
  for (const name of Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]) {
    if (!isOn[name] || !applies(name)) attributes[name] = undefined;
    else if (name !== "controls") attributes[name] = "true";
  }
  const snippet = embedded && (form === "script" ? elementSnippet : frameSnippet)(attributes, embedded.link);
  return (
    <section class="embed" aria-label="Embed">
      <div class="row">
        <Choice label="Form" choices={FORMS} value={form} onChange={setForm} />
        {setup && <Choice label="What to show" choices={kinds} value={kind} onChange={setKind} />}
        <Choice label="Theme" choices={THEMES} value={theme} onChange={setTheme} />
      </div>
      <div class="row switches">
        {(Object.entries(SWITCHES) as [keyof typeof SWITCHES, string][])
          .filter(([name]) => applies(name))
          .map(([name, label]) => (
            <label key={name} class="with-code">
              <input type="checkbox" checked={isOn[name]} onChange={() => setOn({ ...isOn, [name]: !isOn[name] })} />
              {label}
            </label>
          ))}
      </div>
      {refusal ? <p class="refusal">{refusal}</p> : <CopyField label="Snippet" text={snippet} lines={3} />}
      {form === "frame" && <p class="help">For hosts that strip scripts.</p>}
      {kind === "exact" && <p class="help">It holds the {session.player.game.match.turns} turns played so far.</p>}
      {["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && (
        <p class="help">This snippet loads Pitlane from your own computer. For readers, copy it from a hosted site.</p>
      )}
      {snippet && <Preview snippet={snippet} />}
    </section>
  );
}

interface ChoiceProps<Key extends string> {
  label: string;
  choices: Record<Key, string>;
  value: Key;
  onChange: (value: Key) => void;
}

function Choice<Key extends string>({ label, choices, value, onChange }: ChoiceProps<Key>) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as Key)}>
      {Object.entries<string>(choices).map(([key, title]) => (
        <option key={key} value={key}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** Runs the very text that is copied. */
function Preview({ snippet }: { snippet: string }) {
  const holder = useRef<HTMLElement>(null);
  useEffect(() => {
    holder.current?.replaceChildren(document.createRange().createContextualFragment(snippet));
  }, [snippet]);
  return <figure class="preview" aria-label="Preview" ref={holder} />;
}
