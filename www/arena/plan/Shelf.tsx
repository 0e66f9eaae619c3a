import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Icon.tsx";
import { count, subjectOf } from "../board/words.ts";
import type { Desk } from "../desk.ts";
import { KINDS } from "../run/kind.ts";

const WHEN = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
const FIRST_CARDS = 6;

/** The studies that this browser holds. */
export function Shelf({ desk }: { desk: Desk }) {
  const [cards = [], shownId] = [desk.arena.cards.value, desk.arena.shown.value?.id];
  const [doomed, doom] = useState<string>();
  const [showsAll, showAll] = useState(false);
  const listed = showsAll ? cards : cards.slice(0, FIRST_CARDS);
  return (
    <section class="section shelf" aria-label="Your studies">
      <header>
        <h2>Your studies</h2>
        <p class="help">
          Every game is saved in this browser as it ends. To bring a journal from elsewhere, open or drop it.
        </p>
      </header>
      <ul>
        {listed.map(({ id, kind, labels, counted, began }) => (
          <li key={id}>
            <button
              type="button"
              class="quiet shelf-card"
              aria-current={id === shownId}
              onClick={() => id === shownId || desk.attempt((arena) => arena.open(id))}
            >
              <b>
                {KINDS[kind].title}: {subjectOf(kind, labels)}
              </b>
              <span class="help">
                {count(counted, "game")} · {WHEN.format(began)}
              </span>
            </button>
            {id === doomed ? (
              <button
                type="button"
                class="shelf-delete"
                ref={(button) => button?.focus()}
                onBlur={() => doom(undefined)}
                onClick={() => desk.attempt((arena) => arena.remove(id))}
              >
                Delete for good
              </button>
            ) : (
              <IconButton class="quiet" icon="delete" label="Delete" onClick={() => doom(id)} />
            )}
          </li>
        ))}
      </ul>
      {listed.length < cards.length && (
        <button type="button" class="quiet" onClick={() => showAll(true)}>
          {cards.length - listed.length} more…
        </button>
      )}
    </section>
  );
}
