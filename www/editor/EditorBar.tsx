import "./editor.css";
import { Icon, IconButton } from "../ui/Icon.tsx";
import type { Drafting } from "./drafting.ts";

/** Above the field: what to do next, or why an edit was refused. */
export function Hint({ refusal, title, children }: { refusal?: string; title: string; children: string }) {
  return (
    <div class="editor-hint">
      {refusal ? (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      ) : (
        <p>
          <strong>{title}</strong> <span>{children}</span>
        </p>
      )}
    </div>
  );
}

export function EditorHint({ drafting }: { drafting: Drafting }) {
  const { count, isDrawing } = drafting.status.value;
  const idleHint = count === 0 ? "Draw a loop, or place checkpoints one by one." : "Add, drag, or draw a new loop.";
  return (
    <Hint refusal={drafting.refusal.value} title={isDrawing ? "Let go to start the race." : idleHint}>
      Only checkpoints count: there are no walls.
    </Hint>
  );
}

/** Over an empty field: a loop that draws itself, as an invitation. */
export function EditorInvitation({ drafting }: { drafting: Drafting }) {
  const { count, isDrawing } = drafting.status.value;
  return count > 0 || isDrawing ? null : (
    <svg class="editor-invitation" viewBox="0 0 160 90" aria-hidden="true">
      <path pathLength="1" d="M36 62C18 50 28 22 52 24s26 18 44 10 40-10 38 12-30 24-52 20-32 4-46-4" />
    </svg>
  );
}

/** Below the field, in place of the transport. */
export function EditorBar({ drafting }: { drafting: Drafting }) {
  const { count, selected, canUndo, canRedo } = drafting.status.value;
  return (
    <div class="editor-bar">
      <IconButton class="quiet" icon="close" label="Back to the race" onClick={() => drafting.close()} />
      <IconButton
        icon="undo"
        label="Undo"
        disabled={!canUndo}
        onClick={() => drafting.edit((editor) => editor.undo())}
      />
      <IconButton
        icon="redo"
        label="Redo"
        disabled={!canRedo}
        onClick={() => drafting.edit((editor) => editor.redo())}
      />
      <IconButton
        icon="delete"
        label="Delete the selected checkpoint"
        disabled={selected === undefined}
        onClick={() => drafting.edit((editor) => editor.deleteSelected())}
      />
      <output aria-label="Checkpoints">{count === 1 ? "1 checkpoint" : `${count} checkpoints`}</output>
      <button type="button" class="primary" onClick={() => drafting.race()}>
        <Icon name="flag" /> Race
      </button>
    </div>
  );
}
