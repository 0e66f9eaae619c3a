// The part of the arena that every visit loads. The rest comes when it is first wanted.
import "./arena-view.css";
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Session, TUNED_SEAT } from "../playground/session.ts";
import type { Page } from "../playground/view.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Desk } from "./desk.ts";

export const ARENA_VIEW = "arena";
export const isArenaBusy = signal(false);

const content = signal<ComponentChild>();
let loading: Promise<Desk> | undefined;

function loadDesk(session: Session): Promise<Desk> {
  loading ??= import("./ArenaPage.tsx").then(
    ({ ArenaPage, Desk }) => {
      const desk = new Desk(session);
      content.value = <ArenaPage desk={desk} />;
      return desk;
    },
    (cause) => {
      loading = undefined;
      throw new Error("the arena could not be downloaded; check the connection and reload", { cause });
    },
  );
  return loading;
}

/** Comparing, rating and tuning bots over many games. */
export const arenaView: Page = {
  title: <Title />,
  Body({ session }) {
    const { interlude } = session.player;
    useLayoutEffect(() => {
      void session.attempt(() => loadDesk(session));
      const nothing = () => {};
      interlude.value = nothing;
      return () => {
        if (interlude.value === nothing) interlude.value = undefined;
      };
    }, [session]);
    return <>{content.value}</>;
  },
};

function Title() {
  return <>Arena{isArenaBusy.value && <span class="arena-busy" title="Games are being played" aria-hidden="true" />}</>;
}

/** Plays the first seat's settings against its defaults, once they differ. */
export function CompareButton({ session }: { session: Session }) {
  if (session.setup.value.seats[TUNED_SEAT] === session.untuned(TUNED_SEAT)) return null;
  const compare = async () => {
    const desk = await loadDesk(session);
    desk.plan.followWatch();
    desk.start("compare");
    session.show(ARENA_VIEW);
  };
  return (
    <button type="button" onClick={() => session.attempt(compare)}>
      <Icon name="flag" /> Compare with the defaults
    </button>
  );
}

/** Opens a file if it claims to be a study's journal, and says whether it did. */
export async function openIfJournal(session: Session, file: Blob): Promise<boolean> {
  if (!(await file.slice(0, 200).text()).includes('"pitlane_study"')) return false;
  await (await loadDesk(session)).arena.import(file);
  session.notice.value = undefined;
  session.show(ARENA_VIEW);
  return true;
}
