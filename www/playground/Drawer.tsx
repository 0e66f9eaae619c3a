import "./drawer.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export interface DrawerPage {
  title: string;
  body: ComponentChildren;
}

/** Ways to look closer at the race. It starts closed, and a page that is not shown does no work. */
export function Drawer({ pages }: { pages: DrawerPage[] }) {
  const [openTitle, open] = useState<string>();
  const shown = pages.find(({ title }) => title === openTitle);
  const drawer = useRef<HTMLElement>(null);
  useEffect(() => void (openTitle && drawer.current?.scrollIntoView({ block: "nearest" })), [openTitle]);
  return (
    <section ref={drawer} class="drawer" aria-label="Look closer" hidden={pages.length === 0}>
      <div class="drawer-tabs">
        <span class="help">Look closer</span>
        {pages.map(({ title }) => (
          <button
            type="button"
            key={title}
            class="quiet"
            aria-pressed={title === openTitle}
            onClick={() => open(title === openTitle ? undefined : title)}
          >
            {title}
          </button>
        ))}
      </div>
      {shown && <div class="drawer-page">{shown.body}</div>}
    </section>
  );
}
