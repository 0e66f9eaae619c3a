import "./share.css";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../playground/session.ts";
import { DialogButton } from "../ui/Dialog.tsx";
import { Embed } from "./Embed.tsx";
import { Links } from "./Links.tsx";

/** By title. Tabs appear when there is more than one. */
const PAGES: Record<string, ComponentType<{ session: Session }>> = {
  Link: Links,
  Embed,
};

export function Share({ session }: { session: Session }) {
  const titles = Object.keys(PAGES);
  const [shown, show] = useState(titles[0]);
  const Page = PAGES[shown];
  return (
    <DialogButton title="Share" icon="share" playback={session.player.playback}>
      {titles.length > 1 && (
        <div class="pages">
          {titles.map((title) => (
            <button type="button" key={title} class="quiet" aria-pressed={title === shown} onClick={() => show(title)}>
              {title}
            </button>
          ))}
        </div>
      )}
      <Page session={session} />
    </DialogButton>
  );
}
