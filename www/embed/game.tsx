import { EditorBar, EditorHint } from "../editor/EditorBar.tsx";
import { Result } from "../scoreboard/Result.tsx";
import { Scoreboard } from "../scoreboard/Scoreboard.tsx";
import { Stall } from "../scoreboard/Stall.tsx";
import { Transport } from "../transport/Transport.tsx";
import { Canvas } from "../ui/Canvas.tsx";
import { FieldControl } from "../ui/FieldControl.tsx";
import { Icon } from "../ui/Icon.tsx";
import { seatColour } from "../ui/SeatName.tsx";
import type { Show } from "./embedding.ts";
import { OpenLink } from "./OpenLink.tsx";
import { Screening } from "./screening.ts";
import { openSource } from "./source.ts";
// Last, as it adjusts the rules that the imports above bring.
import "./game.css";

export const showGame: Show = async (embedding) => {
  const source = await openSource(embedding);
  if (embedding.host.removal.aborted) {
    source.match.free();
    return {};
  }
  const screening = new Screening(embedding, source);
  embedding.render(<Game screening={screening} />);
  const { playback } = screening.player;
  return { play: () => playback.play(), pause: () => playback.pause(), seek: (turn) => playback.seek(turn) };
};

function Game({ screening }: { screening: Screening }) {
  const { player, drafting, isRecording } = screening;
  const isEditing = drafting.isOpen.value;
  return (
    <>
      {isEditing ? <EditorHint drafting={drafting} /> : <Scoreboard player={player} />}
      <div class="field">
        <Canvas stage={player.stage} map={player.words.value.map} />
        {!isEditing && <Overlay screening={screening} />}
      </div>
      {isEditing ? (
        <EditorBar drafting={drafting} />
      ) : (
        <Transport player={player} isRecording={isRecording} hasKeys={false} />
      )}
      <Controls screening={screening} />
      <div class="links">
        {screening.isEditable.value && !isEditing && (
          <button type="button" class="quiet" onClick={() => screening.edit()}>
            <Icon name="draw" /> Edit the track
          </button>
        )}
        <OpenLink screening={screening} />
      </div>
    </>
  );
}

function Overlay({ screening }: { screening: Screening }) {
  const { player, loops } = screening;
  const { playback } = player;
  return (
    <>
      <Result player={player} movesOn={Boolean(loops.value)} onNext={() => screening.again()} nextLabel="Again" />
      {player.isWatched.value && <Stall player={player} />}
      {!playback.hasPlayed.value && !player.outcome.value && (
        <button type="button" class="primary still-start" onClick={() => playback.play()}>
          <Icon name="play" /> Watch
        </button>
      )}
    </>
  );
}

function Controls({ screening }: { screening: Screening }) {
  const controls = screening.controls.value;
  return controls.length === 0 ? null : (
    <div class="controls">
      {controls.map(({ seat, field }) => (
        <div key={`${seat}:${field.param.key}`} title={field.param.help} style={{ "--accent": seatColour(seat) }}>
          <FieldControl
            plain
            field={field}
            onChange={(value) => screening.setParameter(seat, field.param.key, value)}
          />
        </div>
      ))}
    </div>
  );
}
