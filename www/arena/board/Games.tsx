import "./games.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Meetings, Played } from "../../core/wasm.ts";
import { openText } from "../../open/open.ts";
import { IconButton } from "../../ui/Icon.tsx";
import type { BoardProps } from "./Results.tsx";
import { count } from "./words.ts";

const PAGE = 28;
const OUTCOMES = ["Won", "Drew", "Lost"];

/** The games in which two bots met, from the first one's side. Each opens its replay. */
export function Games({ desk, shown, bots }: BoardProps & { bots: [number, number] }) {
  const { id: study, labels, counted, isPlayable } = shown;
  const page = desk.listing.value?.study === study ? desk.listing.value.page : 0;
  const turnTo = (page: number) => (desk.listing.value = { study, bots, page });
  const [{ total, games }, setMeetings] = useState<Meetings>({ total: 0, games: [] });
  const [wanted, want] = useState<Played>();
  const section = useRef<HTMLElement>(null);

  useEffect(() => {
    desk.attempt((arena) => arena.keeper((keeper) => keeper.meetings(bots, page * PAGE, PAGE)).then(setMeetings));
  }, [page, counted]);
  useEffect(() => {
    if (desk.listing.value?.study === study) section.current?.scrollIntoView({ block: "nearest" });
  }, [total > 0]);
  useEffect(() => {
    if (!wanted) return;
    const dismissal = new AbortController();
    const name = `Game ${wanted.id + 1}: ${wanted.bots.map((bot) => labels[bot]).join(" against ")}`;
    desk.attempt(async (arena) => {
      try {
        const { replay, repeats } = await arena.replay(wanted, dismissal.signal);
        await openText(desk.session, replay, name);
        desk.session.player.playback.play();
        if (repeats) return;
        const text = "Played again, this game went differently: a bot thinks by the clock, or has changed since.";
        desk.session.notice.value = { text, isProblem: true };
      } catch (error) {
        if (dismissal.signal.aborted) return;
        want(undefined);
        throw error;
      }
    });
    return () => dismissal.abort();
  }, [wanted]);

  const [subject, other] = bots.map((bot) => labels[bot]);
  return (
    <section class="tile games" aria-label="Games" ref={section}>
      <header>
        <div>
          <h3>Games</h3>
          <p class="help">
            How {subject} did against {other}, in {count(total, "game")}. Pick one to watch it.
          </p>
        </div>
        <IconButton icon="left" label="Earlier games" disabled={page === 0} onClick={() => turnTo(page - 1)} />
        <IconButton
          icon="right"
          label="Later games"
          disabled={(page + 1) * PAGE >= total}
          onClick={() => turnTo(page + 1)}
        />
      </header>
      <ul>
        {games.map((game) => {
          const [own, theirs] = bots.map((bot) => game.ranks[game.bots.indexOf(bot)]);
          const [outcome, isWanted] = [OUTCOMES[Math.sign(own - theirs) + 1], game.id === wanted?.id];
          return (
            <li key={game.id}>
              <button type="button" disabled={!isPlayable} onClick={() => want(isWanted ? undefined : game)}>
                <b class={outcome.toLowerCase()}>{outcome}</b>{" "}
                <span class="help">{isWanted ? "replaying…" : `#${game.id + 1} · ${count(game.turns, "turn")}`}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
