import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Playback } from "../core/playback.ts";
import { Icon, IconButton, type IconName } from "./Icon.tsx";

interface DialogButtonProps {
  title: string;
  icon: IconName;
  /** It stands still while the dialog is open, so that what is passed on is what was on screen. */
  playback: Playback;
  children: ComponentChildren;
}

/** A button that opens a modal dialog. The dialog's content exists only while it is open. */
export function DialogButton({ title, icon, playback, children }: DialogButtonProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const wasPlaying = playback.playing.peek();
    playback.pause();
    dialog.current?.showModal();
    return () => void (wasPlaying && playback.play());
  }, [isOpen]);
  return (
    <>
      <button type="button" class="quiet" title={title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name={icon} /> <span>{title}</span>
      </button>
      <dialog ref={dialog} class="dialog" aria-label={title} closedby="any" onClose={() => setOpen(false)}>
        {isOpen && (
          <>
            <div class="dialog-head">
              <h2>{title}</h2>
              <IconButton class="quiet" icon="close" label="Close" onClick={() => dialog.current?.close()} />
            </div>
            {children}
          </>
        )}
      </dialog>
    </>
  );
}
