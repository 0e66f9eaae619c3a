import "../embed/game.css";
import "../share/share.css";
import "./figure.css";
import { useEffect, useState } from "preact/hooks";
import type { Field } from "../core/wasm.ts";
import type { Attributes } from "../embed/contract.ts";
import type { Embedding } from "../embed/embedding.ts";
import { CopyField } from "../share/CopyField.tsx";
import { figureSnippet } from "../share/snippet.ts";
import { FieldControl } from "../ui/FieldControl.tsx";
import { Icon } from "../ui/Icon.tsx";

interface FooterProps {
  embedding: Embedding;
  fields: Field[];
  onChange: (key: string, value: string) => void;
  onReset: () => void;
  /** The attributes that hold the reader's changes. */
  changes: Attributes;
}

/** What every figure ends with: its controls, and the ways to start again and to take it elsewhere. */
export function Footer({ embedding, fields, onChange, onReset, changes }: FooterProps) {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const site = embedding.playground.value;
  const { figure, seed, track, controls, autoplay, loop } = embedding.host.attributes;
  const snippet = site && figureSnippet({ figure, seed, track, controls, autoplay, loop, ...changes }, site);
  useEffect(() => setOutcome(undefined), [snippet]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(snippet ?? "");
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  };
  return (
    <>
      <div class="controls figure-controls">
        {fields.map((field) => (
          <div key={field.param.key} title={field.param.help}>
            <FieldControl plain field={field} onChange={(value) => onChange(field.param.key, value)} />
          </div>
        ))}
      </div>
      <div class="links figure-links">
        <button type="button" class="quiet" onClick={onReset}>
          <Icon name="reset" /> Reset
        </button>
        <span role="status">{outcome === "copied" && "Copied."}</span>
        {snippet && (
          <button type="button" class="quiet" onClick={copy}>
            <Icon name="share" /> Copy embed
          </button>
        )}
      </div>
      {outcome === "refused" && <CopyField label="Snippet" text={snippet} lines={2} />}
    </>
  );
}
