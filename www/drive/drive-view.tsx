import "./drive.css";
import type { ComponentChildren } from "preact";
import type { Session } from "../playground/session.ts";
import type { View } from "../playground/view.ts";
import { Result } from "../scoreboard/Result.tsx";
import { Scoreboard } from "../scoreboard/Scoreboard.tsx";
import { TrackChoice } from "../tracks/Tracks.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import type { Driving } from "./driving.ts";
import type { Action } from "./hands.ts";

const OPPONENT = 1;
const PACES = { Slow: 0.25, Steady: 0.5, Brisk: 0.75, Full: 1 };
const KEYS = [
  ["← →", "Steer. A tap turns a little."],
  ["↑", "Thrust. Let go early: pods drift."],
  ["Space", "Boost, once a race."],
  ["↓", "Shield, and three turns with no engine."],
  ["Esc", "Pause."],
];

/** Racing a pod by hand. */
export const driveView: View = {
  title: "Drive",
  isRacingOnly: true,
  Header: ({ session }) => <Scoreboard player={session.player} />,
  Overlay: Starter,
  Footer: ({ session }) => <Pads driving={session.driving} />,
  Panel: DrivePanel,
};

function Starter({ session }: { session: Session }) {
  const { driving, player } = session;
  const start = () => session.attempt(() => driving.start());
  const count = driving.countdown.value;
  if (driving.isFinished.value) return <Result player={player} movesOn={false} onNext={start} />;
  return (
    <div class="starter">
      <output aria-label="Countdown">{count > 0 && count}</output>
      {!driving.isLive.value && (
        <button type="button" class="primary" onClick={driving.isUnderWay.value ? () => driving.resume() : start}>
          <Icon name="flag" /> {driving.isUnderWay.value ? "Drive on" : "Take the wheel"}
        </button>
      )}
    </div>
  );
}

function Pads({ driving }: { driving: Driving }) {
  const isLive = driving.isLive.value;
  const pad = (action: Action, label: string, face: ComponentChildren = label, isAllowed = true) => {
    const [press, release] = [() => driving.hands.press(action), () => driving.hands.release(action)];
    return (
      <button
        type="button"
        class={`pad ${action}`}
        aria-label={label}
        disabled={!isLive || !isAllowed}
        onPointerDown={press}
        onPointerUp={release}
        onPointerLeave={release}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={({ key }) => key === "Enter" && press()}
        onKeyUp={release}
      >
        {face}
      </button>
    );
  };
  return (
    <div class="pads">
      {pad("left", "Steer left", <Icon name="left" />)}
      {pad("right", "Steer right", <Icon name="right" />)}
      <IconButton class="quiet" icon="pause" label="Pause" disabled={!isLive} onClick={() => driving.pause()} />
      {pad("shield", "Shield", "Shield", driving.canShield.value)}
      {pad("boost", "Boost", "Boost", driving.canBoost.value)}
      {pad("thrust", "Thrust")}
    </div>
  );
}

function DrivePanel({ session }: { session: Session }) {
  const { driving, catalog } = session;
  const { seats } = session.setup.value;
  return (
    <section class="section drive" aria-label="Driving">
      <h2>Race the bots yourself</h2>
      <p class="help">
        Hold a finger or the mouse button on the field, and your pod thrusts toward it. Or use the buttons, the arrows,
        or W, A, S and D. The rookie's rules drive your team's other pod.
      </p>
      <fieldset class="drive-choices" aria-label="The race" disabled={driving.isLive.value}>
        <span>Track</span>
        <TrackChoice session={session} onPicked={() => session.player.playback.pause()} />
        <span>Opponent</span>
        <select
          aria-label="Opponent"
          value={seats[OPPONENT].split(":")[0]}
          onChange={({ currentTarget: { value } }) => session.attempt(() => session.pickBot(OPPONENT, value))}
        >
          {catalog.bots.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <span>Pace</span>
        <select
          aria-label="Pace"
          value={driving.pace.value}
          onChange={(event) => (driving.pace.value = Number(event.currentTarget.value))}
        >
          {Object.entries(PACES).map(([name, pace]) => (
            <option key={name} value={pace}>
              {name}
            </option>
          ))}
        </select>
      </fieldset>
      <button type="button" disabled={!driving.isUnderWay.value} onClick={() => session.attempt(() => driving.start())}>
        <Icon name="reset" /> Start again
      </button>
      <dl class="drive-keys">
        {KEYS.map(([key, effect]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd class="help">{effect}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
