import { bindDrag, type Place } from "../core/drag.ts";
import type { Stage } from "../core/stage.ts";

/** A wheel that turns by this many pixels doubles the zoom. */
const DOUBLING_PIXELS = 100;
/** A mouse's notch counts for no more than this, since a trackpad's pinch comes in far smaller steps. */
const LONGEST_NOTCH = 40;

/**
 * Zooms and pans a stage from the element that holds its canvas, until `signal` aborts. A plain wheel and a single
 * finger are left to scroll the page, and a press that the canvas took is left to the canvas.
 */
export function bindCameraGestures(stage: Stage, holder: HTMLElement, signal: AbortSignal): void {
  const options = { signal, passive: false };
  const isZoomed = () => stage.framing.value.zoom > 1;
  let last: Place;
  let spread = 0;

  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const turned = Math.max(-LONGEST_NOTCH, Math.min(LONGEST_NOTCH, event.deltaY));
    stage.reframe(2 ** (-turned / DOUBLING_PIXELS), event);
  };
  const onTouch = (event: TouchEvent) => {
    if (event.targetTouches.length !== 2 || !event.cancelable) return;
    event.preventDefault();
    const [one, other] = Array.from(event.targetTouches);
    const middle = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
    const distance = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (event.type === "touchmove" && spread > 0) stage.reframe(distance / spread, last, middle);
    [last, spread] = [middle, distance];
  };

  holder.addEventListener("wheel", onWheel, options);
  holder.addEventListener("touchstart", onTouch, options);
  holder.addEventListener("touchmove", onTouch, options);
  bindDrag(
    holder,
    {
      takes: (_place, _slop, isFinger) => isZoomed() && !isFinger,
      press: (place) => (last = place),
      move: (place) => {
        stage.pan(last, place);
        last = place;
      },
      cursor: () => (isZoomed() ? "move" : ""),
    },
    signal,
  );
}
