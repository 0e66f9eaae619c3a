import type { Session } from "../playground/session.ts";

/** Longer text is cut on screen, where laying it out would stall the page. A copy is always whole. */
const MOST_SHOWN = 8000;

interface TranscriptProps {
  session: Session;
  title: string;
  text?: string;
  /** What to say when there is no text. */
  blank: string;
}

/** Some lines of a bot's, as plain text, with a button that copies them. */
export function Transcript({ session, title, text = "", blank }: TranscriptProps) {
  const copy = async () => {
    if (!navigator.clipboard) throw new Error("Copying needs https or localhost. Select the text instead");
    await navigator.clipboard.writeText(text);
    session.notice.value = { text: "Copied.", isProblem: false };
  };
  return (
    <figure class="transcript" aria-label={title}>
      <figcaption>
        {title}
        <button type="button" class="quiet" disabled={!text} onClick={() => session.attempt(copy)}>
          Copy
        </button>
      </figcaption>
      {text ? (
        <pre>{text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}\n[…copy for the rest]` : text}</pre>
      ) : (
        <p class="help">{blank}</p>
      )}
    </figure>
  );
}
