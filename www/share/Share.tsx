import "./share.css";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../playground/session.ts";
import { DialogButton } from "../ui/Dialog.tsx";
import { Switch } from "../ui/Switch.tsx";
import { Embed } from "./Embed.tsx";
import { Links } from "./Links.tsx";

/** By title. */
const PAGES: Record<string, ComponentType<{ session: Session }>> = {
  Link: Links,
  Embed,
};

export function Share({ session }: { session: Session }) {
  const titles = Object.keys(PAGES);
  const [shown, show] = useState(0);
  const Page = PAGES[titles[shown]];
  return (
    <DialogButton title="Share" icon="share" playback={session.player.playback}>
      <Switch options={titles} chosen={shown} onChoose={show} />
      <Page session={session} />
    </DialogButton>
  );
}
