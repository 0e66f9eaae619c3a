import "./inspector.css";
import { useState } from "preact/hooks";
import type { Exchange } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import { SeatName } from "../ui/SeatName.tsx";
import { Transcript } from "./Transcript.tsx";
import { type Reply, type Request, useAdvice } from "./use-advice.ts";

/** What each seat read and wrote for the move under way, and what a built-in bot would have written. */
export function Inspector({ session }: { session: Session }) {
  const { game, playback } = session.player;
  const { match } = game;
  const shown = playback.turn.value;
  // Nobody is asked once the game is over, so its last turn stays.
  const turn = match.isOver ? Math.min(shown, match.turns - 1) : shown;
  const exchanges = match.exchanges(turn);
  const names = match.names(turn);
  const [request, setRequest] = useState<Request>();
  const isAsking = !playback.playing.value && session.player.isWatched.value;
  const input = exchanges.find(({ seat }) => seat === request?.seat)?.input;
  const reply = useAdvice(session, isAsking ? request : undefined, turn, input);
  const ask = (seat: number, bot: string) => {
    if (bot) playback.pause();
    setRequest(bot ? { seat, bot } : undefined);
  };
  return (
    <div class="inspector">
      <p class="help">
        <b>Turn {turn + 1}</b>, which {turn === shown ? "starts from" : "led to"} this picture.{" "}
        <span class="key-hints">Space plays and pauses, ← and → step, and with Shift they go from mark to mark.</span>
      </p>
      {exchanges.map((exchange) => {
        const { seat } = exchange;
        const bot = session.catalog.bots.find(({ name }) => seat === request?.seat && name === request.bot);
        return (
          <section key={seat} aria-label={`Seat ${seat + 1}`}>
            <header>
              <SeatName seat={seat}>{names[seat]}</SeatName>
              <ResponseTime exchange={exchange} />
              <select
                aria-label={`Ask a bot in seat ${seat + 1}`}
                value={bot?.name ?? ""}
                onChange={(event) => ask(seat, event.currentTarget.value)}
              >
                <option value="">Ask a bot…</option>
                {session.catalog.bots.map(({ name, title }) => (
                  <option key={name} value={name}>
                    Ask {title}
                  </option>
                ))}
              </select>
            </header>
            {exchange.fault && (
              <p class="refusal">
                {names[seat]} {exchange.fault}.
              </p>
            )}
            <div class="side-by-side">
              <Transcript session={session} title="Output" text={exchange.output} blank="None" />
              {bot && <Suggestion session={session} title={bot.title} reply={reply} isAsking={isAsking} />}
            </div>
            <div class="side-by-side">
              <Transcript session={session} title="Input" text={exchange.input} blank="None" />
              <Transcript session={session} title="Log" text={exchange.log} blank="Nothing logged" />
            </div>
          </section>
        );
      })}
    </div>
  );
}

function ResponseTime({ exchange: { ms, isSlow } }: { exchange: Exchange }) {
  if (ms === undefined) return null;
  return (
    <span class={isSlow ? "refusal" : "help"} title="Response time">
      {ms.toFixed(1)} ms{isSlow && ", over CodinGame's limit"}
    </span>
  );
}

interface SuggestionProps {
  session: Session;
  title: string;
  reply: Reply;
  isAsking: boolean;
}

function Suggestion({ session, title, reply, isAsking }: SuggestionProps) {
  const blank = reply.problem ?? (isAsking ? "Thinking…" : "Pause to ask");
  return <Transcript session={session} title={`${title} would play`} text={reply.answer} blank={blank} />;
}
