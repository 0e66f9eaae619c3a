import "./branch.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { capital } from "../core/words.ts";
import type { Session } from "../playground/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { Motion } from "../ui/Motion.tsx";
import { PieceOptions } from "../ui/PieceOptions.tsx";
import { Refusal, useRefusal } from "../ui/refusal.tsx";
import { SeatName } from "../ui/SeatName.tsx";
import { STAND_IN } from "./branching.ts";

/** Puts the button that starts a branch beside the transport. */
export function WithBranchButton({ session, children }: { session: Session; children: ComponentChildren }) {
  const { branching, player } = session;
  const isOpen = branching.isOpen.value;
  return (
    <div class="with-branch">
      {children}
      <button
        type="button"
        aria-label="Branch here"
        title="Change this moment, and see what would have happened"
        aria-pressed={isOpen}
        disabled={Boolean(player.outcome.value)}
        onClick={() => (isOpen ? branching.close() : session.attempt(() => branching.open()))}
      >
        <Icon name="branch" /> <span>Branch here</span>
      </button>
    </div>
  );
}

/** Over the stage, while the match is a branch. */
export function BranchBadge({ session: { branching } }: { session: Session }) {
  const origin = branching.origin.value;
  return origin ? (
    <p class="branch-badge">
      <span>Branched at turn {origin.turn}</span>
      <button type="button" onClick={() => branching.backToOriginal()}>
        Back to the original
      </button>
    </p>
  ) : null;
}

export function BranchPanel({ session }: { session: Session }) {
  return session.branching.isOpen.value ? <BranchForm session={session} /> : null;
}

function BranchForm({ session }: { session: Session }) {
  const { branching, player, catalog, words } = session;
  const section = useRef<HTMLElement>(null);
  useEffect(() => void section.current?.scrollIntoView({ block: "nearest" }), []);
  const { match } = player.game;
  const turn = player.playback.turn.value;
  return (
    <section class="section branch" aria-label="Branch" ref={section}>
      <h2>What if, at turn {turn}…</h2>
      <p class="help">
        Drag a {words.piece} or the knob on its velocity, or change a bot. The original {words.play}s on as a ghost.
      </p>
      {branching.origin.value?.standIns.map((seat) => (
        <p key={seat} role="status">
          Seat {seat + 1} was not a built-in bot, so the {STAND_IN} plays on for it.
        </p>
      ))}
      <PieceForm session={session} />
      {match.names(turn).map((name, seat) => (
        <div class="branch-row" key={seat}>
          <SeatName seat={seat}>Seat {seat + 1}</SeatName>
          <select
            aria-label={`Bot of seat ${seat + 1}`}
            value={catalog.bots.find((bot) => bot.name === match.seats[seat].split(":")[0])?.name ?? ""}
            onChange={({ currentTarget: { value } }) => session.attempt(() => session.pickBot(seat, value))}
          >
            <option value="" hidden>
              {name}
            </option>
            {catalog.bots.map((bot) => (
              <option key={bot.name} value={bot.name}>
                {bot.title}
              </option>
            ))}
          </select>
        </div>
      ))}
      <button type="button" class="primary" onClick={() => player.playback.play()}>
        <Icon name="play" /> Play on
      </button>
    </section>
  );
}

function PieceForm({ session: { branching, player } }: { session: Session }) {
  const [refusal, attempt] = useRefusal();
  const pieces = player.game.match.pieces(player.playback.turn.value);
  // The piece that was selected may have left the game since.
  const index = pieces[branching.selected.value]?.radius
    ? branching.selected.value
    : pieces.findIndex(({ radius }) => radius > 0);
  return (
    <>
      <select
        aria-label={capital(player.words.value.piece)}
        value={index}
        onChange={(event) => (branching.selected.value = Number(event.currentTarget.value))}
      >
        <PieceOptions player={player} />
      </select>
      <Motion piece={pieces[index]} index={index} onCommit={(read) => attempt(() => branching.edit(read()))} />
      <Refusal message={refusal} />
    </>
  );
}
