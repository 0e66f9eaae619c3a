import { useEffect, useState } from "preact/hooks";

interface TypedValueProps {
  label: string;
  value: string;
  isRefused: boolean;
  /** Returns whether the text was accepted. */
  onCommit: (text: string) => boolean;
}

/** A text box that commits on Enter or on leaving. Refused text stays, to be corrected. */
export function TypedValue({ label, value, isRefused, onCommit }: TypedValueProps) {
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    if (!isRefused) setTyped(undefined);
  }, [isRefused]);
  return (
    <input
      type="text"
      aria-label={label}
      aria-invalid={isRefused}
      autocomplete="off"
      spellcheck={false}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => {
        if (onCommit(event.currentTarget.value)) setTyped(undefined);
      }}
    />
  );
}
