import "./export.css";
import { useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";
import type { Player } from "../core/player.ts";
import type { GameMap } from "../core/wasm.ts";
import { capital } from "../core/words.ts";
import type { Session } from "../playground/session.ts";
import { DialogButton } from "../ui/Dialog.tsx";
import { Refusal } from "../ui/refusal.tsx";
import { ClipForm } from "./ClipForm.tsx";
import { CodinGame } from "./CodinGame.tsx";
import { saveMap, savePng, saveReplay, saveSvg } from "./files.ts";

export function Export({ session }: { session: Session }) {
  const { player, words } = session;
  const mapSaver = { [capital(words.map)]: () => saveMap(trackShown(session), words.map) };
  return (
    <DialogButton title="Export" icon="export" playback={player.playback}>
      <CodinGame player={player} />
      {player.interlude.value ? (
        <Files title={`This ${words.map}`} player={player} savers={mapSaver}>
          A JSON file, which this page and the pitlane command both read.
        </Files>
      ) : (
        <Files title={`This ${words.game}`} player={player} savers={{ Replay: saveReplay, ...mapSaver }}>
          JSON files, which this page and the pitlane command both read.
        </Files>
      )}
      <Files title="This frame" player={player} savers={{ SVG: saveSvg, PNG: savePng }}>
        The picture as it is on screen, with its layers and theme.
      </Files>
      {!player.interlude.value && <ClipForm player={player} />}
    </DialogButton>
  );
}

/** A draft that cannot be raced throws. */
function trackShown({ drafting, arranging, player, setup }: Session): GameMap {
  if (drafting.isOpen.value) return drafting.map();
  if (arranging.isOpen.value) return arranging.map() as GameMap;
  return (player.interlude.value ? setup.value : player.game.match.setup()).map as GameMap;
}

interface FilesProps {
  title: string;
  player: Player;
  /** By the name on the button. */
  savers: Record<string, (player: Player) => unknown>;
  children: string;
}

function Files({ title, player, savers, children }: FilesProps) {
  const [refusal, setRefusal] = useState<string>();
  const save = async (name: string) => {
    setRefusal(undefined);
    await savers[name](player);
  };
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <p class="help">{children}</p>
      <div class="row">
        {Object.keys(savers).map((name) => (
          <button type="button" key={name} onClick={() => save(name).catch((error) => setRefusal(messageOf(error)))}>
            {name}
          </button>
        ))}
      </div>
      <Refusal message={refusal} />
    </section>
  );
}
