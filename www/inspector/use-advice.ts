import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";
import { Thinker } from "../core/thinker.ts";
import { Advice } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";

/** A key held down, or a drag along the timeline, passes turns faster than this. Nothing is asked about those. */
const SETTLE_MS = 60;

/** A seat, and the bot to put in its place. */
export interface Request {
  seat: number;
  bot: string;
}

/** Empty while the bot thinks. */
export interface Reply {
  answer?: string;
  problem?: string;
}

/** Asks a bot about a turn, in a worker of its own, and keeps its thinking on the stage for as long as that holds. */
export function useAdvice(
  { engine, player }: Session,
  request: Request | undefined,
  turn: number,
  input?: string,
): Reply {
  const { match } = player.game;
  const { seat = 0, bot } = request ?? {};
  // Effects run after the render, so a reply names its question and is never shown under another.
  const question = useMemo(() => ({}), [match, seat, bot, turn, input]);
  const [latest, setLatest] = useState<Reply & { question: object }>();
  const thinker = useMemo(() => new Thinker(engine, seat), [engine, seat]);
  useEffect(() => () => thinker.stop(), [thinker]);

  useEffect(() => {
    if (bot === undefined || input === undefined) return;
    let isWanted = true;
    let isThinking = false;
    let clear: (() => void) | undefined;
    const show = (decision?: Uint8Array) => {
      if (!decision || !isWanted) return;
      const advice = new Advice(decision);
      const remove = player.addOverlay((frame, shown, time) => {
        if (shown === match && Math.floor(time) === turn) advice.draw(frame, shown);
      });
      clear = () => {
        remove();
        advice.free();
      };
      setLatest({ question, answer: advice.answer });
    };
    const ask = async () => {
      // The match may have been replaced, and freed, an instant ago.
      if (player.game.match !== match) return;
      isThinking = true;
      try {
        show(await thinker.decide({ turns: turn, question: () => match.questionFor(bot, turn, seat) }, turn));
      } catch (error) {
        if (isWanted) setLatest({ question, problem: messageOf(error) });
      }
      isThinking = false;
    };
    const timer = setTimeout(ask, SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      if (isThinking) thinker.stop();
      clear?.();
    };
  }, [question]);
  return latest?.question === question ? latest : {};
}
