import { batch, signal } from "@preact/signals";
import { openIfJournal } from "../arena/arena-view.tsx";
import { checkFileSize, type LiveMatch } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";

export interface OpenReplay {
  name: string;
  origin: string;
  disagreement?: string;
}

/** Where each match that was opened came from. */
export const openReplays = new WeakMap<LiveMatch, OpenReplay>();
/** The file being read. A later one takes its place. */
export const opening = signal<{ name: string }>();

/** Opens a replay or a track, in any form. A refusal becomes a notice, and changes nothing. */
export function openText(session: Session, text: string, name = "the pasted text"): Promise<void> {
  return openFile(session, new Blob([text]), name);
}

/** As `openText`, for a file. */
export function openFile(session: Session, file: Blob, name: string): Promise<void> {
  const request = { name };
  opening.value = request;
  return session.attempt(async () => {
    try {
      await open(session, file, name, () => opening.peek() === request);
    } catch (cause) {
      throw new Error(`Cannot open ${name}: ${(cause as Error).message}`, { cause });
    } finally {
      if (opening.peek() === request) opening.value = undefined;
    }
  });
}

async function open(session: Session, file: Blob, name: string, isWanted: () => boolean): Promise<void> {
  checkFileSize(file.size);
  if (await openIfJournal(session, file)) return;
  const { read, load } = await import("./read.ts");
  const contents = await read(session.engine, file, session.setup.value.game);
  if (!isWanted()) return;
  if (contents.kind === "map") {
    return batch(() => {
      if (contents.game !== session.game.value) session.pickGame(contents.game);
      if (session.isRacing) {
        session.drafting.load(contents.map);
        session.drafting.race();
      } else {
        session.fixTrack(contents.map);
        session.pickTrack(session.track.value);
      }
      session.show("race");
      const text = `${session.isRacing ? "Racing the track" : "Playing the map"} from ${name}.`;
      session.notice.value = { text, isProblem: false };
    });
  }
  const match = await load(contents.setup, contents.slices);
  if (!isWanted()) return match.free();
  openReplays.set(match, { name, origin: contents.origin, disagreement: contents.disagreement });
  batch(() => {
    session.notice.value = undefined;
    session.hold(match, { isRecording: true });
    session.show("race");
  });
}
