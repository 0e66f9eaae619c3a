import "./arena.css";
import { useEffect, useRef } from "preact/hooks";
import { Results } from "./board/Results.tsx";
import { Welcome } from "./board/Welcome.tsx";
import type { Desk } from "./desk.ts";
import { Planner } from "./plan/Planner.tsx";
import { Shelf } from "./plan/Shelf.tsx";

export { Desk } from "./desk.ts";

export function ArenaPage({ desk }: { desk: Desk }) {
  const [shown, board] = [desk.arena.shown.value, useRef<HTMLElement>(null)];
  // On a phone the button that starts a study is far below its results.
  useEffect(() => {
    board.current?.scrollTo(0, 0);
    scrollTo(0, 0);
  }, [shown?.id]);
  return (
    <>
      <main class="board" ref={board}>
        {shown ? (
          <Results key={shown.id} desk={desk} shown={shown} />
        ) : (
          desk.arena.cards.value && <Welcome desk={desk} />
        )}
      </main>
      <aside class="panel" aria-label="Controls">
        <Planner desk={desk} />
        <Shelf desk={desk} />
      </aside>
    </>
  );
}
