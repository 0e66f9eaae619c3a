import { useState } from "preact/hooks";

interface TypedValueProps {
  label: string;
  value: string;
  isRefused: boolean;
  onCommit: (text: string) => void;
}

/** A text box that commits on Enter or on leaving. Refused text stays, to be corrected. */
export function TypedValue({ label, value, isRefused, onCommit }: TypedValueProps) {
  const [typed, setTyped] = useState({ text: value, isCommitted: true });
  return (
    <input
      type="text"
      aria-label={label}
      aria-invalid={isRefused}
      autocomplete="off"
      spellcheck={false}
      value={typed.isCommitted && !isRefused ? value : typed.text}
      onInput={({ currentTarget: { value: text } }) => setTyped({ text, isCommitted: false })}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped({ text, isCommitted: true });
        onCommit(text);
      }}
    />
  );
}
