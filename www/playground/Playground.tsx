import "./playground.css";
import { ARENA_VIEW, arenaView } from "../arena/arena-view.tsx";
import { CameraControls } from "../camera/CameraControls.tsx";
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

/** Shows the view that an address ending in `#view=NAME` asks for, on arrival only. */
export function followViewLink(session: Session): void {
  const name = Object.keys(VIEWS).find((name) => location.hash === `#view=${name}`);
  if (!name) return;
  session.show(name);
  history.replaceState(null, "", location.pathname + location.search);
}

export function Playground({ session }: { session: Session }) {
  const view = session.drafting.isOpen.value ? editorView : VIEWS[session.view.value];
  return (
    <div class={"isWide" in view && view.isWide ? "playground wide" : "playground"}>
      <header class="masthead">
        <h1>
          <img src={icon} alt="" /> Pitlane
        </h1>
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
        Two bots evolve their driving as they race: each thin line is a plan to rush a runner through the checkpoints,
        or to ram with a blocker.
      </section>
      {view.Footer === raceView.Footer && <ReplaySign session={session} />}
      <main class="arena">
        <view.Header session={session} />
        <div class="field">
          <Canvas stage={session.player.stage} />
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

function Tabs({ session }: { session: Session }) {
  return (
    <nav class="tabs" aria-label="Views">
      {Object.entries(VIEWS).map(([name, { title }]) => (
        <button
          type="button"
          key={name}
          class="quiet"
          aria-pressed={name === session.view.value}
          onClick={() => session.show(name)}
        >
          {title}
        </button>
      ))}
    </nav>
  );
}
