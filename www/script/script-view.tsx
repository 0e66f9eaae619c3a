import "./script.css";
import { raceView } from "../playground/race-view.tsx";
import type { Session } from "../playground/session.ts";
import type { View } from "../playground/view.ts";
import { Icon } from "../ui/Icon.tsx";
import { Code } from "./Code.tsx";
import { Conditions } from "./Conditions.tsx";
import type { Editor } from "./editor.ts";
import { FaultReport, TurnLog } from "./Output.tsx";
import type { Script } from "./script.ts";

/** The visitor's code for a game stays in one editor, so that no change of view loses what can be undone. */
const keepers: Record<string, { editor?: Editor }> = {};

/** Writing a bot, and watching it race. */
export const scriptView: View = {
  ...raceView,
  title: "Your bot",
  isWide: true,
  Panel: ({ session }) => {
    const proposal = session.script.proposal.value;
    return (
      <>
        {proposal !== undefined && <Review script={session.script} code={proposal} />}
        <Workbench session={session} isHidden={proposal !== undefined} />
      </>
    );
  },
};

function Workbench({ session, isHidden }: { session: Session; isHidden: boolean }) {
  const { script } = session;
  const game = session.game.value;
  keepers[game] ??= {};
  const isStale = script.isStale.value;
  const run = () => script.proposal.value === undefined && void session.attempt(() => script.run());
  return (
    <section class="workbench" aria-label="Your bot" hidden={isHidden}>
      <Conditions session={session} />
      <div class="workbench-bar">
        <button type="button" class="primary" title="Run (Ctrl+Enter)" onClick={run}>
          <Icon name="play" /> Run
        </button>
        <button type="button" disabled={!script.isRunning.value} onClick={() => script.stop()}>
          Stop
        </button>
        <span class="help">
          {isStale ? `Run again to ${session.words.play} your changes.` : "Edit the code, or paste a CodinGame bot."}
        </span>
        <StarterButton script={script} />
      </div>
      <Code
        label="Your bot's code"
        code={script.code.value}
        faultyLine={isStale ? undefined : script.fault.value?.line}
        key={game}
        keeper={keepers[game]}
        onChange={(code) => script.write(code)}
        onRun={run}
      />
      <FaultReport session={session} />
      <TurnLog session={session} />
    </section>
  );
}

/** Goes back to the starter, and then offers to undo that. */
function StarterButton({ script }: { script: Script }) {
  const replaced = script.replaced.value;
  const { starter } = script.kit.value;
  return replaced === undefined ? (
    <button
      type="button"
      class="quiet"
      disabled={script.code.value === starter}
      onClick={() => script.replace(starter)}
    >
      <Icon name="reset" /> Starter
    </button>
  ) : (
    <button type="button" class="quiet" onClick={() => script.write(replaced)}>
      <Icon name="undo" /> Back to my code
    </button>
  );
}

function Review({ script, code }: { script: Script; code: string }) {
  return (
    <section class="workbench" aria-label="Shared code">
      <h2>Someone shared a bot with you</h2>
      <p class="help">It has not run. Taking it replaces your own code, which you can undo.</p>
      <div class="workbench-bar">
        <button type="button" class="primary" onClick={() => script.accept()}>
          Take this code
        </button>
        <button type="button" onClick={() => (script.proposal.value = undefined)}>
          Keep mine
        </button>
      </div>
      <Code label="Shared code, read only" code={code} />
    </section>
  );
}
