import { useEffect, useRef, useState } from "preact/hooks";

/** Text to take away. Until there is some, the button waits. */
export function CopyField({ label, text, lines }: { label: string; text?: string; lines?: number }) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [report, setReport] = useState("");
  useEffect(() => setReport(""), [text]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text ?? "");
      setReport("Copied.");
    } catch {
      field.current?.select();
      setReport("This browser does not let the page copy. The text is selected for you to copy.");
    }
  };
  const shown = {
    ref: field,
    readOnly: true,
    "aria-label": label,
    value: text ?? "",
    onFocus: () => field.current?.select(),
  };
  return (
    <div class="copy-field">
      {lines ? <textarea rows={lines} {...shown} /> : <input type="text" {...shown} />}
      <button type="button" class="primary" aria-label={`Copy ${label.toLowerCase()}`} disabled={!text} onClick={copy}>
        Copy
      </button>
      <p role="status">{report}</p>
    </div>
  );
}
