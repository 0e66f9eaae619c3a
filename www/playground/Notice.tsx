import "./notice.css";
import { StorageWarning } from "../keep/StorageWarning.tsx";
import type { Session } from "./session.ts";

/** The latest message about something that has no control of its own to stand beside, such as a dropped file. */
export function Notice({ session }: { session: Session }) {
  const notice = session.notice.value;
  return (
    <div class="toasts" role="status" aria-label="Notice">
      <StorageWarning />
      {notice && (
        <p class={notice.isProblem ? "toast problem" : "toast"}>
          <span>{notice.text}</span>
          <button type="button" class="quiet" onClick={() => (session.notice.value = undefined)}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}
