import type { Player } from "../core/player.ts";
import { jumpToMark } from "./marks.ts";

const FIELDS = `textarea, [contenteditable]:not([contenteditable="false"]),
  input:not([type="range"], [type="checkbox"], [type="radio"], [type="button"], [type="file"])`;
const USES_SPACE = 'button, summary, select, input:not([type="range"]), dialog';
const USES_ARROWS = 'select, input:not([type="checkbox"]), [role="slider"], [role="tab"], [role="radio"], dialog';

function comesFrom(event: Event, selector: string): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether an event belongs to a field for text. */
export function isTyping(event: Event): boolean {
  return comesFrom(event, FIELDS);
}

/** Has the keyboard move the playhead, until the returned function is called. */
export function bindKeys(player: Player): () => void {
  const { playback } = player;
  const goTo = (turn: number) => {
    playback.pause();
    playback.seek(turn);
  };
  const actions: Record<string, (event: KeyboardEvent) => void> = {
    " ": ({ repeat }) => repeat || playback.toggle(),
    ArrowLeft: ({ shiftKey }) => (shiftKey ? jumpToMark(player, -1) : playback.stepBack()),
    ArrowRight: ({ shiftKey }) => (shiftKey ? jumpToMark(player, 1) : playback.stepForward()),
    Home: () => playback.seek(0),
    End: () => goTo(player.game.match.turns),
  };
  const onKey = (event: KeyboardEvent) => {
    const action = actions[event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) || comesFrom(event, event.key === " " ? USES_SPACE : USES_ARROWS)) return;
    event.preventDefault();
    action(event);
  };
  // On the window, so that every listener on the document has its say first.
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
