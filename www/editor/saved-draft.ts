import { type Draft, TrackEditor } from "../core/wasm.ts";
import { persisted } from "../keep/persisted.ts";
import type { Drafting } from "./drafting.ts";

/** Saves the draft as it changes. What another tab saves arrives as an edit, which can be undone. */
export function keepDraft(drafting: Drafting): void {
  const saved = persisted("draft", drafting.status.value.draft, checkDraft);
  const isCurrent = (draft: Draft) => JSON.stringify(draft) === JSON.stringify(drafting.status.peek().draft);
  saved.subscribe((draft) => isCurrent(draft) || drafting.edit((editor) => editor.restore(draft)));
  drafting.status.subscribe(({ draft }) => {
    if (!isCurrent(saved.peek())) saved.value = draft;
  });
}

export function checkDraft(stored: unknown): Draft {
  const editor = new TrackEditor();
  try {
    editor.restore(stored as Draft);
    return editor.status().draft;
  } finally {
    editor.free();
  }
}
