import "./playground.css";
import { useEffect, useRef } from "preact/hooks";
import type { Stage } from "../core/stage.ts";
import { EditorBar, EditorHint, EditorInvitation } from "../editor/EditorBar.tsx";
import { EditorHelp } from "../editor/EditorHelp.tsx";
import { Legend } from "../legend/Legend.tsx";
import { Result } from "../scoreboard/Result.tsx";
import { Scoreboard } from "../scoreboard/Scoreboard.tsx";
import { Stall } from "../scoreboard/Stall.tsx";
import { More } from "../settings/More.tsx";
import { ThemeButton } from "../theme/ThemeButton.tsx";
import { Tracks } from "../tracks/Tracks.tsx";
import { Transport } from "../transport/Transport.tsx";
import { Tuning } from "../tuning/Tuning.tsx";
import icon from "./icon.svg";
import type { Session } from "./session.ts";

export function Playground({ session }: { session: Session }) {
  const { player, drafting } = session;
  const isEditing = drafting.isOpen.value;
  return (
    <div class="playground">
      <header class="masthead">
        <h1>
          <img src={icon} alt="" /> Pitlane
        </h1>
        <p>
          Two bots evolve their driving as they race: each thin line is a plan to rush a runner through the checkpoints,
          or to ram the opponent with a blocker.
        </p>
        <ThemeButton stage={player.stage} />
      </header>
      <main class="arena">
        {isEditing ? <EditorHint drafting={drafting} /> : <Scoreboard player={player} />}
        <div class="field">
          <Canvas stage={player.stage} />
          {isEditing ? <EditorInvitation drafting={drafting} /> : <Legend />}
          {!isEditing && <Result player={player} onNext={() => session.nextRace()} />}
          {!isEditing && <Stall player={player} />}
        </div>
        {isEditing ? <EditorBar drafting={drafting} /> : <Transport player={player} />}
      </main>
      <aside class="panel" aria-label="Controls">
        {isEditing && <EditorHelp drafting={drafting} />}
        <div hidden={isEditing}>
          <Tracks session={session} />
          <Tuning session={session} />
          <More session={session} />
        </div>
      </aside>
    </div>
  );
}

function Canvas({ stage }: { stage: Stage }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => holder.current?.append(stage.canvas), [stage]);
  return <div class="stage" ref={holder} role="img" aria-label="The track, seen from above" />;
}
