import { useEffect, useRef, useState } from "preact/hooks";

/** Text to take away. Until there is some, the button waits. */
export function CopyField({ label, text }: { label: string; text?: string }) {
  const field = useRef<HTMLInputElement>(null);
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
  return (
    <div class="copy-field">
      <input
        type="text"
        ref={field}
        readOnly
        aria-label={label}
        value={text ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button type="button" class="primary" aria-label={`Copy ${label.toLowerCase()}`} disabled={!text} onClick={copy}>
        Copy
      </button>
      <p role="status">{report}</p>
    </div>
  );
}
