import { ARROWS, bindDrag, isInFormField, type Place } from "../core/drag.ts";
import type { Stage } from "../core/stage.ts";
import type { TrackEditor } from "../core/wasm.ts";

/** How far an arrow key moves a checkpoint, in map units. */
const NUDGE = { plain: 100, shifted: 1000 };

/** Whoever owns an editor, and shows what becomes of it. */
export interface EditorHost {
  /** Makes a change, which may throw a refusal. */
  edit: (change: (editor: TrackEditor) => void) => void;
  /** A whole loop was drawn. */
  race: () => void;
  close: () => void;
}

/** How much of the page's input an editor takes. */
export interface Reach {
  /** Keys pressed within this are the editor's. */
  keys: HTMLElement;
  /** Whether a finger on the empty field draws. Otherwise it scrolls the page, and only a tap counts. */
  fingersDraw: boolean;
}

export const WHOLE_PAGE: Reach = { keys: document.body, fingersDraw: true };

/** Passes the stage's pointers, and keys, to an editor until the result is called. */
export function bindInput(host: EditorHost, stage: Stage, editor: TrackEditor, reach: Reach): () => void {
  const { keys, fingersDraw } = reach;
  const listeners = new AbortController();
  const near = (place: Place, slop: number) => [stage.toField(place), stage.toFieldLength(slop)] as const;
  bindDrag(
    stage.canvas,
    {
      // With Shift, the drag is the camera's.
      takes: (place, slop, isFinger) =>
        isFinger && !fingersDraw ? editor.isOnCheckpoint(...near(place, slop)) : !place.shiftKey,
      tap: (place, slop) =>
        host.edit(() => {
          editor.press(...near(place, slop));
          editor.release();
        }),
      press: (place, slop) => {
        // Keys now act on the track, not on the field that was last typed in.
        keys.querySelector<HTMLElement>(":focus")?.blur();
        keys.focus({ preventScroll: true });
        host.edit(() => editor.press(...near(place, slop)));
      },
      move: (place) => host.edit(() => editor.drag(stage.toField(place))),
      release: () => host.edit(() => editor.release() && host.race()),
      cancel: () => host.edit(() => editor.cancel()),
      cursor: (place, slop) => {
        if (place.shiftKey) return "";
        if (editor.isOnCheckpoint(...near(place, slop))) return "grab";
        return editor.isOnLeg(...near(place, slop)) ? "copy" : "crosshair";
      },
    },
    listeners.signal,
  );

  const onKey = (event: KeyboardEvent) => {
    if (event.defaultPrevented || isInFormField(event)) return;
    if (event.key === "Escape") return host.close();
    const change = changeFor(event);
    if (!change) return;
    event.preventDefault();
    host.edit(change);
  };
  keys.addEventListener("keydown", onKey, listeners);
  return () => listeners.abort();
}

function changeFor({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): ((editor: TrackEditor) => void) | undefined {
  if (altKey) return;
  if (ctrlKey || metaKey) {
    const letter = key.toLowerCase();
    if (letter === "z" && !shiftKey) return (editor) => editor.undo();
    return letter === "z" || letter === "y" ? (editor) => editor.redo() : undefined;
  }
  if (key === "Delete" || key === "Backspace") return (editor) => editor.deleteSelected();
  const arrow = ARROWS[key];
  const distance = shiftKey ? NUDGE.shifted : NUDGE.plain;
  return arrow && ((editor) => editor.nudgeSelected(arrow[0] * distance, arrow[1] * distance));
}
