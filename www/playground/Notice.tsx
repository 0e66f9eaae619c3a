import "./notice.css";
import { useEffect } from "preact/hooks";
import { StorageWarning } from "../keep/StorageWarning.tsx";
import type { Session } from "./session.ts";

/** Good news goes by itself after this long. A problem stays. */
const READING_MS = 12_000;

/** The latest message about something that has no control of its own to stand beside, such as a dropped file. */
export function Notice({ session }: { session: Session }) {
  const notice = session.notice.value;
  const dismiss = () => (session.notice.value = undefined);
  useEffect(() => {
    const timer = notice && !notice.isProblem ? setTimeout(dismiss, READING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="toasts" role="status" aria-label="Notice">
      <StorageWarning />
      {notice && (
        <p class={notice.isProblem ? "toast problem" : "toast"}>
          <span>{notice.text}</span>
          <button type="button" class="quiet" onClick={dismiss}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}
