import { effect } from "@preact/signals";
import type { OpenedLink } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import { isLink, readLink } from "./address.ts";

/** Opens the link in the page's address, now and whenever it changes. */
export function followLinks(session: Session): Promise<void> {
  let unwatch: (() => void) | undefined;
  const follow = async () => {
    const { hash } = location;
    unwatch?.();
    if (!isLink(hash)) return;
    const link = await readLink(hash).catch((error: unknown) => {
      forget(hash);
      throw error;
    });
    if (hash !== location.hash) return link.free();
    open(session, link);
    unwatch = forgetOnLeaving(session, hash);
  };
  addEventListener("hashchange", () => session.attempt(follow));
  return session.attempt(follow);
}

function open(session: Session, link: OpenedLink): void {
  const { setup, turn, otherEngine, code } = link.details();
  const { playback } = session.player;
  // The link says who plays, so the visitor's own bot gives up its seat.
  if (session.script.isRunning.value) session.script.stop();
  session.show("race");
  session.notice.value = undefined;
  if (setup) {
    session.visit(setup);
    session.hold(link.intoMatch());
    playback.play();
  } else {
    playback.pause();
    session.hold(link.intoMatch(), { turn, isRecording: true });
  }
  if (setup && otherEngine) {
    const text = `This link was made with another version of Pitlane (${otherEngine}), so the ${session.words.game} may go differently.`;
    session.notice.value = { text, isProblem: false };
  }
  if (code) session.script.propose(code);
}

/** A reload opens the link again for as long as its race is shown, and the visitor's own work after that. */
function forgetOnLeaving({ player, choices }: Session, hash: string): () => void {
  const [opened, wasVisiting] = [player.game.match, choices.isVisiting.value];
  return effect(() => {
    if (player.game.match !== opened || choices.isVisiting.value !== wasVisiting) forget(hash);
  });
}

function forget(hash: string): void {
  if (hash === location.hash) history.replaceState(null, "", location.pathname + location.search);
}
