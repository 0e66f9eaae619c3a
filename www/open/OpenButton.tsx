import "./open.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../playground/session.ts";
import { isTyping } from "../transport/keys.ts";
import { Icon } from "../ui/Icon.tsx";
import { openFile, opening, openText } from "./open.ts";

/** The three ways to bring a replay or a track: the picker, a drop anywhere, and a paste outside any field. */
export function OpenButton({ session }: { session: Session }) {
  const picker = useRef<HTMLInputElement>(null);
  const [isDragging, setDragging] = useState(false);
  useEffect(() => listen(session, setDragging), [session]);
  return (
    <>
      <button
        type="button"
        class="quiet"
        title={`Open a replay or a ${session.words.map}. You can also drop or paste one.`}
        onClick={() => picker.current?.click()}
      >
        <Icon name="open" />
        <span>{opening.value ? "Opening…" : "Open…"}</span>
      </button>
      <input
        type="file"
        aria-label={`Replay or ${session.words.map}`}
        hidden
        ref={picker}
        onChange={({ currentTarget: input }) => {
          openFirst(session, input.files);
          // Otherwise the same file, saved anew, could not be picked again.
          input.value = "";
        }}
      />
      {isDragging && (
        <div class="drop-sign">
          <p>Drop a replay or a {session.words.map}</p>
        </div>
      )}
    </>
  );
}

function openFirst(session: Session, files: FileList | null): void {
  if (files?.length) void openFile(session, files[0], files[0].name);
}

function listen(session: Session, setDragging: (isDragging: boolean) => void): () => void {
  const listeners = new AbortController();
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, { signal: listeners.signal });
  const take = (event: Event, data: DataTransfer | null, textName?: string) => {
    if (!data || event.defaultPrevented) return;
    const text = isTyping(event) ? "" : data.getData("text/plain");
    if (data.files.length > 0) openFirst(session, data.files);
    else if (text.trim()) void openText(session, text, textName);
    else return;
    event.preventDefault();
  };
  on("dragover", (event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFiles || !isTyping(event)) event.preventDefault();
    setDragging(hasFiles);
  });
  on("dragleave", (event) => event.relatedTarget || setDragging(false));
  on("drop", (event) => {
    setDragging(false);
    take(event, event.dataTransfer, "the dropped text");
  });
  on("paste", (event) => isTyping(event) || take(event, event.clipboardData));
  return () => listeners.abort();
}
