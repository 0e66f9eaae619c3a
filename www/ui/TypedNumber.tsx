import { useEffect, useState } from "preact/hooks";
import { TypedValue } from "./TypedValue.tsx";

interface TypedNumberProps {
  label: string;
  value: number;
  /** Takes a way to read the typed number, which throws if it is none. Says whether the number was accepted. */
  onCommit: (read: () => number) => boolean;
}

/** A text box for a number, whose owner shows any refusal. */
export function TypedNumber({ label, value, onCommit }: TypedNumberProps) {
  const [isRefused, setRefused] = useState(false);
  useEffect(() => setRefused(false), [value]);
  const read = (text: string) => {
    if (text.trim() === "" || !Number.isFinite(Number(text)))
      throw new Error(`${label} must be a number, not "${text}"`);
    return Number(text);
  };
  return (
    <TypedValue
      label={label}
      value={String(value)}
      isRefused={isRefused}
      onCommit={(text) => setRefused(!onCommit(() => read(text)))}
    />
  );
}
