import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ARROWS, bindDrag } from "../core/drag.ts";
import { type Picture, Stage } from "../core/stage.ts";
import type { Handle, Vec2 } from "../core/wasm.ts";
import type { Embedding } from "../embed/embedding.ts";
import { Canvas } from "../ui/Canvas.tsx";

/** How far an arrow key moves a handle, in CSS pixels. */
const NUDGE = { plain: 4, shift: 20 };

interface BoardProps {
  embedding: Embedding;
  label: string;
  picture: Picture;
  handles: Handle[];
  onDrag: (handle: number, to: Vec2) => void;
}

/** A picture with a button over each handle. Only those take a finger or a key, so the rest of it scrolls the page. */
export function Board({ embedding, label, picture, handles, onDrag }: BoardProps) {
  const stage = useMemo(() => new Stage(), []);
  /** The point of the field at the canvas's corner, and the field's units in a pixel. */
  const view = useSignal<{ corner: Vec2; unit: number }>();
  useLayoutEffect(() => {
    stage.hiddenLayers.value = [];
    embedding.onRemoval(() => stage.destroy());
    embedding.watch(() => (stage.theme.value = embedding.theme.value));
    embedding.watch(() =>
      stage.paint((painter) => {
        picture(painter);
        view.value = { corner: painter.toField(0, 0), unit: stage.toFieldLength(1) };
      }),
    );
  }, [stage]);

  const grip = (handle: Handle, index: number) => {
    if (!view.value) return null;
    const { corner, unit } = view.value;
    const [x, y, radius] = [handle.at.x - corner.x, handle.at.y - corner.y, handle.radius].map((span) => span / unit);
    const style = { left: `${x}px`, top: `${y}px`, "--size": `${2 * radius}px` };
    return <Grip key={handle.label} stage={stage} handle={handle} style={style} onDrag={(to) => onDrag(index, to)} />;
  };
  return (
    <div class="field board">
      <Canvas stage={stage} label={label} />
      {handles.map(grip)}
    </div>
  );
}

interface GripProps {
  stage: Stage;
  handle: Handle;
  style: Record<string, string>;
  onDrag: (to: Vec2) => void;
}

function Grip(props: GripProps) {
  const { stage, handle, style, onDrag } = props;
  const button = useRef<HTMLButtonElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const listeners = new AbortController();
    const element = button.current as HTMLButtonElement;
    // From the pointer to the handle, so that taking hold off centre moves nothing.
    let offset = { x: 0, y: 0 };
    bindDrag(
      element,
      {
        takes: () => true,
        press(place) {
          const [{ at }, { x, y }] = [latest.current.handle, stage.toField(place)];
          offset = { x: at.x - x, y: at.y - y };
        },
        move(place) {
          const { x, y } = stage.toField(place);
          latest.current.onDrag({ x: x + offset.x, y: y + offset.y });
        },
      },
      listeners.signal,
    );
    return () => listeners.abort();
  }, [stage]);

  const nudge = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const step = stage.toFieldLength(event.shiftKey ? NUDGE.shift : NUDGE.plain);
    onDrag({ x: handle.at.x + arrow[0] * step, y: handle.at.y + arrow[1] * step });
  };
  return (
    <button
      type="button"
      ref={button}
      class="grip"
      style={style}
      aria-label={`${handle.label}: ${handle.value.x}, ${handle.value.y}`}
      title={`${handle.label}: drag it, or use the arrow keys`}
      onKeyDown={nudge}
    />
  );
}
