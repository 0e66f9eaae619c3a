import "./fold.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./Icon.tsx";

/** A section of the panel that starts closed. Its content exists only while it is open. */
export function Fold({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const fold = useRef<HTMLDetailsElement>(null);
  useEffect(() => void (isOpen && fold.current?.scrollIntoView({ block: "nearest" })), [isOpen]);
  return (
    <details ref={fold} class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <span class="help">{hint}</span> <Icon name="expand" />
      </summary>
      {isOpen && <div class="section">{children}</div>}
    </details>
  );
}
