import "./playground.css";
import { useLayoutEffect } from "preact/hooks";
import { ARENA_VIEW, arenaView } from "../arena/arena-view.tsx";
import { arrangeView } from "../arrange/arrange-view.tsx";
import { CameraControls } from "../camera/CameraControls.tsx";
import { listGames } from "../core/wasm.ts";
import { driveView } from "../drive/drive-view.tsx";
import { DRIVE_VIEW } from "../drive/driving.ts";
import { editorView } from "../editor/editor-view.tsx";
import { Export } from "../export/Export.tsx";
import { OpenButton } from "../open/OpenButton.tsx";
import { ReplaySign } from "../open/ReplaySign.tsx";
import { scriptView } from "../script/script-view.tsx";
import { Share } from "../share/Share.tsx";
import { ThemeButton } from "../theme/ThemeButton.tsx";
import { trialView } from "../trial/trial-view.tsx";
import { Canvas } from "../ui/Canvas.tsx";
import { Icon } from "../ui/Icon.tsx";
import { lastGame } from "./arrival.ts";
import icon from "./icon.svg";
import { Notice } from "./Notice.tsx";
import { raceView } from "./race-view.tsx";
import type { Session } from "./session.ts";
import type { Page, View } from "./view.ts";

/** By the name that `Session.view` holds, in the order of their tabs. */
const VIEWS: Record<string, View | Page> = {
  race: raceView,
  [DRIVE_VIEW]: driveView,
  trial: trialView,
  [ARENA_VIEW]: arenaView,
  script: scriptView,
};

/** The names of those that the game has. */
function viewsOf({ isRacing }: Session): string[] {
  return Object.keys(VIEWS).filter((name) => isRacing || !VIEWS[name].isRacingOnly);
}

export function Playground({ session }: { session: Session }) {
  const isKnown = viewsOf(session).includes(session.view.value);
  useLayoutEffect(() => void (isKnown || session.show("race")), [isKnown]);
  const editor = (session.drafting.isOpen.value && editorView) || (session.arranging.isOpen.value && arrangeView);
  const view = editor || (isKnown ? VIEWS[session.view.value] : raceView);
  return (
    <div class={"isWide" in view && view.isWide ? "playground wide" : "playground"}>
      <header class="masthead">
        <h1>
          <img src={icon} alt="" /> <span>Pitlane</span>
        </h1>
        <GameChoice session={session} />
        <Tabs session={session} />
        <div class="actions">
          <a href="guide/" title="How to write a bot">
            <Icon name="book" />
            <span>Guide</span>
          </a>
          <OpenButton session={session} />
          <Share session={session} />
          <Export session={session} />
          <ThemeButton />
        </div>
      </header>
      {"Body" in view ? <view.Body session={session} /> : <Staged view={view} session={session} />}
      <Notice session={session} />
    </div>
  );
}

function Staged({ view, session }: { view: View; session: Session }) {
  return (
    <>
      <section aria-label="What you see" class="tagline" hidden={view !== raceView}>
        {session.catalog.showcase.sentence}
      </section>
      {view.Footer === raceView.Footer && <ReplaySign session={session} />}
      <main class="arena">
        <view.Header session={session} />
        <div class="field">
          <Canvas stage={session.player.stage} map={session.words.map} />
          <view.Overlay session={session} />
          <CameraControls player={session.player} />
        </div>
        <view.Footer session={session} />
      </main>
      <aside class="panel" aria-label="Controls">
        <view.Panel session={session} />
      </aside>
      {view.Drawer && <view.Drawer session={session} />}
    </>
  );
}

function GameChoice({ session }: { session: Session }) {
  const pick = (game: string) => {
    session.pickGame(game);
    lastGame.write(game);
  };
  return (
    <select
      class="game-choice"
      aria-label="Game"
      value={session.game.value}
      onChange={({ currentTarget: { value } }) => session.attempt(() => pick(value))}
    >
      {listGames().map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}

function Tabs({ session }: { session: Session }) {
  return (
    <nav class="tabs" aria-label="Views">
      {viewsOf(session).map((name) => (
        <button
          type="button"
          key={name}
          class="quiet"
          aria-pressed={name === session.view.value}
          onClick={() => session.show(name)}
        >
          {VIEWS[name].title}
        </button>
      ))}
    </nav>
  );
}
