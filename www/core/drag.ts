/** How far a pointer may miss something, or wobble during a click, in CSS pixels. */
const SLOP = { finger: 9, other: 4 };

export interface Place {
  clientX: number;
  clientY: number;
  shiftKey?: boolean;
}

/** Something done with one pointer, from a press to its release. */
export interface Drag {
  /** Whether a press here is this drag's. A finger that nothing takes scrolls the page. */
  takes: (place: Place, slop: number, isFinger: boolean) => boolean;
  press?: (place: Place, slop: number) => void;
  move: (place: Place) => void;
  release?: () => void;
  /** A finger that was not taken has lifted without scrolling. */
  tap?: (place: Place, slop: number) => void;
  /** The browser took the pointer, or a second finger began a pinch. */
  cancel?: () => void;
  /** The cursor for a pointer that is not pressed. */
  cursor?: (place: Place, slop: number) => string;
}

/** Follows drags on an element until `signal` aborts. A press that a child took is left alone. */
export function bindDrag(element: HTMLElement, drag: Drag, signal: AbortSignal): void {
  const options = { signal, passive: false };
  const slopOf = ({ pointerType }: PointerEvent) => (pointerType === "touch" ? SLOP.finger : SLOP.other);
  let pointer: number | undefined;
  let spared: number | undefined;

  const onDown = (event: PointerEvent) => {
    spared = undefined;
    if (pointer !== undefined) return end(drag.cancel);
    const isFree = event.isPrimary && event.button === 0 && !event.defaultPrevented;
    const isFinger = event.pointerType === "touch";
    if (!isFree) return;
    if (!drag.takes(event, slopOf(event), isFinger)) {
      if (isFinger) spared = event.pointerId;
      return;
    }
    event.preventDefault();
    pointer = event.pointerId;
    element.setPointerCapture(pointer);
    drag.press?.(event, slopOf(event));
  };
  const onMove = (event: PointerEvent) => {
    if (event.pointerId === pointer) drag.move(event);
    else if (drag.cursor) element.style.cursor = drag.cursor(event, slopOf(event));
  };
  const onUp = (event: PointerEvent) => {
    if (event.pointerId === pointer) end(drag.release);
    else if (event.pointerId === spared) drag.tap?.(event, SLOP.finger);
  };
  const end = (finish?: () => void) => {
    pointer = undefined;
    finish?.();
  };

  element.addEventListener("pointerdown", onDown, options);
  element.addEventListener("pointermove", onMove, options);
  element.addEventListener("pointerup", onUp, options);
  element.addEventListener("pointercancel", (event) => event.pointerId === pointer && end(drag.cancel), options);
  // It follows its pointerdown, and is the only event that can stop one touch from scrolling.
  element.addEventListener("touchstart", (event) => pointer !== undefined && event.preventDefault(), options);
  signal.addEventListener("abort", () => element.style.removeProperty("cursor"));
}

/** Whether a key is meant for a form's field. */
export function isInFormField({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("input, select, textarea, [contenteditable]");
}

/** By `KeyboardEvent.key`, with y downward. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
