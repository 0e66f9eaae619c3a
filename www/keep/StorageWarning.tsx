import { useState } from "preact/hooks";
import { storageProblems } from "./slot.ts";

/** Says once why work is not being saved. No other notice takes its place. */
export function StorageWarning() {
  const [dismissed, dismiss] = useState(0);
  const problems = storageProblems.value;
  return problems.length > dismissed ? (
    <p class="toast problem">
      <span>{problems.slice(dismissed).join(" ")}</span>
      <button type="button" class="quiet" onClick={() => dismiss(problems.length)}>
        Dismiss
      </button>
    </p>
  ) : null;
}
