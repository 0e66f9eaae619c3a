import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";
import { describeSeat } from "../core/wasm.ts";
import { saveReplay } from "../export/files.ts";
import type { Session } from "../playground/session.ts";
import { addressOf, BROWSER_CHARACTERS } from "./address.ts";
import { CopyField } from "./CopyField.tsx";

/** The length of a Discord message, the shortest among the usual chats. */
const CHAT_CHARACTERS = 2000;

export function Links({ session }: { session: Session }) {
  const { game, playback } = session.player;
  const { words } = session;
  const [hasCode, setHasCode] = useState(false);
  const code = hasCode ? session.script.code.value : undefined;
  const turn = playback.turn.value;
  const live = () => {
    if (session.isRecording.value) throw new Error(`this ${words.game} is a recording, so share its exact replay`);
    return game.match.liveLink(code);
  };
  return (
    <>
      <Link title="Live link" session={session} write={live} inputs={[code]}>
        The {words.map}, rules, seed, bots and every parameter. The bots {words.play} again for whoever opens it, ready
        to be tuned.
        {isTimed(session) && ` A bot here thinks by the clock, so that ${words.game} will not be the same as this one.`}
      </Link>
      <Link
        title="Exact replay"
        session={session}
        write={() => game.match.exactLink(turn, code)}
        inputs={[code, turn, game.match.turns]}
      >
        Every move played so far, whoever made it. It opens at turn {turn}.
      </Link>
      <section>
        <label class="with-code">
          <input type="checkbox" checked={hasCode} onChange={() => setHasCode(!hasCode)} />
          <span>
            Include my bot's code <span class="help">It runs only if they choose to run it.</span>
          </span>
        </label>
      </section>
    </>
  );
}

function isTimed({ setup, isRecording }: Session): boolean {
  const { game, seats } = setup.value;
  const fields = seats.flatMap((seat) => describeSeat(game, seat).fields);
  return !isRecording.value && fields.some(({ param, value }) => param.key === "ms" && Number(value) > 0);
}

interface LinkProps {
  title: string;
  session: Session;
  /** Gives the link's text, or throws why there is none. It is called again when `inputs` change. */
  write: () => string;
  inputs: unknown[];
  children: ComponentChildren;
}

function Link({ title, session, write, inputs, children }: LinkProps) {
  const [{ address, refusal }, setLink] = useState<{ address?: string; refusal?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const make = async () => ({ address: await addressOf(write()) });
    void make()
      .catch((error: unknown) => ({ refusal: messageOf(error) }))
      .then((link) => isWanted && setLink(link));
    return () => {
      isWanted = false;
    };
  }, inputs);
  const length = address?.length ?? 0;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <p class="help">{refusal ?? children}</p>
      {!refusal && length <= BROWSER_CHARACTERS && <CopyField label={title} text={address} />}
      {length > CHAT_CHARACTERS && (
        <div class="too-long">
          <p class="help">
            At {length.toLocaleString("en")} characters, this is too long for some{" "}
            {length > BROWSER_CHARACTERS ? "browsers" : "chats"}.
          </p>
          <button type="button" onClick={() => saveReplay(session.player)}>
            Save the replay file
          </button>
        </div>
      )}
    </section>
  );
}
