import type { Stage } from "../core/stage.ts";
import type { TrackEditor } from "../core/wasm.ts";
import type { Drafting } from "./drafting.ts";

/** How far a pointer may miss a checkpoint, or wobble during a click, in CSS pixels. */
const SLOP = { finger: 9, other: 4 };

/** Passes pointers and keys to the editor, until the returned function is called. */
export function bindInput(drafting: Drafting, stage: Stage, editor: TrackEditor): () => void {
  const { canvas } = stage;
  const listeners = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, listener, listeners);
  const slop = (event: PointerEvent) => stage.toFieldLength(event.pointerType === "touch" ? SLOP.finger : SLOP.other);
  /** The pointer that is making a gesture. A second finger is ignored. */
  let pointer: number | undefined;

  on("pointerdown", (event) => {
    if (pointer !== undefined || event.button !== 0) return;
    pointer = event.pointerId;
    canvas.setPointerCapture(pointer);
    drafting.edit(() => editor.press(stage.toField(event), slop(event)));
  });
  on("pointermove", (event) => {
    if (event.pointerId === pointer) drafting.edit(() => editor.drag(stage.toField(event)));
    else canvas.style.cursor = editor.isOnCheckpoint(stage.toField(event), slop(event)) ? "grab" : "crosshair";
  });
  on("pointerup", (event) => {
    if (event.pointerId !== pointer) return;
    pointer = undefined;
    drafting.edit(() => editor.release() && drafting.race());
  });
  on("pointercancel", (event) => {
    if (event.pointerId !== pointer) return;
    pointer = undefined;
    drafting.edit(() => editor.cancel());
  });

  const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key === "Delete" || key === "Backspace") drafting.edit(() => editor.deleteSelected());
    if (key === "z" && (ctrlKey || metaKey)) drafting.edit(() => editor.undo());
    if (key === "Escape") drafting.close();
  };
  canvas.ownerDocument.addEventListener("keydown", onKey, listeners);

  // Only now does a finger on the canvas draw instead of scrolling.
  Object.assign(canvas.style, { touchAction: "none", cursor: "crosshair" });
  return () => {
    listeners.abort();
    Object.assign(canvas.style, { touchAction: "", cursor: "" });
  };
}
