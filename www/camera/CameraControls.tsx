import "./camera.css";
import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { ARROWS, isInFormField } from "../core/drag.ts";
import type { Player } from "../core/player.ts";
import { WHOLE_FIELD } from "../core/stage.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { PieceOptions } from "../ui/PieceOptions.tsx";
import { bindCameraGestures } from "./gestures.ts";

const ZOOM_STEP = 1.5;
/** Following from further away would mostly show what is beyond the field. */
const FOLLOWING_ZOOM = 2;
const KEY_PAN_PIXELS = 60;

/** In a corner of the stage. The arrow keys pan while one of its buttons has the focus. */
export function CameraControls({ player }: { player: Player }) {
  const [{ stage }, words] = [player, player.words.value];
  const group = useRef<HTMLFieldSetElement>(null);
  const { zoom, follow } = stage.framing.value;
  const showsGame = useComputed(() => !player.interlude.value).value;
  const reset = () => {
    stage.framing.value = WHOLE_FIELD;
  };

  useEffect(reset, [showsGame, player.gameId.value]);
  useEffect(() => {
    const listeners = new AbortController();
    const holder = group.current?.parentElement?.querySelector<HTMLElement>(".stage");
    if (holder) bindCameraGestures(stage, holder, listeners.signal);
    return () => listeners.abort();
  }, [stage]);

  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow || zoom === 1 || isInFormField(event)) return;
    event.preventDefault();
    const { clientX, clientY } = stage.middle;
    const ahead = { clientX: clientX + arrow[0] * KEY_PAN_PIXELS, clientY: clientY + arrow[1] * KEY_PAN_PIXELS };
    stage.pan(ahead, stage.middle);
  };
  const startFollowing = (piece: number) => {
    stage.framing.value = { ...stage.framing.value, zoom: Math.max(zoom, FOLLOWING_ZOOM), follow: piece };
  };
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : group.current?.closest("main")?.requestFullscreen();

  return (
    <fieldset class="camera" aria-label="Camera" ref={group} onKeyDown={onKeyDown}>
      {(zoom > 1 || follow !== undefined) && (
        <IconButton class="quiet" icon="reset" label="Show the whole field" onClick={reset} />
      )}
      <IconButton class="quiet" icon="zoomOut" label="Zoom out" onClick={() => stage.reframe(1 / ZOOM_STEP)} />
      <IconButton class="quiet" icon="zoomIn" label="Zoom in" onClick={() => stage.reframe(ZOOM_STEP)} />
      {showsGame && (
        <span class={follow === undefined ? "camera-follow" : "camera-follow on"}>
          <Icon name="follow" />
          <select
            aria-label="Follow"
            title={`Follow a ${words.piece}`}
            value={follow ?? ""}
            onChange={({ currentTarget: { value } }) => (value ? startFollowing(Number(value)) : reset())}
          >
            <option value="">Follow no {words.piece}</option>
            <PieceOptions player={player} />
          </select>
        </span>
      )}
      {document.fullscreenEnabled && (
        <IconButton class="quiet" icon="fullScreen" label="Full screen" onClick={toggleFullScreen} />
      )}
    </fieldset>
  );
}
