import "./fold.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon.tsx";

/** A section of the panel that starts closed. Its content exists only while it is open. */
export function Fold({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <span class="help">{hint}</span> <Icon name="expand" />
      </summary>
      {isOpen && <div class="section">{children}</div>}
    </details>
  );
}
