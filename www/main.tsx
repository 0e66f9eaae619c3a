import "./theme/theme.css";
import "./theme/base.css";
import { render } from "preact";
import { loadEngine } from "./core/engine.ts";
import { messageOf } from "./core/errors.ts";
import { keepLayers } from "./keep/layers.ts";
import { arrive } from "./playground/arrival.ts";
import { Playground } from "./playground/Playground.tsx";
import { Session } from "./playground/session.ts";
import { followLinks } from "./share/follow-links.ts";
import { theme } from "./theme/theme.ts";

function Failure({ error }: { error: unknown }) {
  return (
    <p class="notice" role="alert">
      <strong>Pitlane cannot start.</strong> {messageOf(error)}
    </p>
  );
}

async function start(): Promise<Session> {
  const engine = await loadEngine();
  const { game, view } = arrive();
  const session = new Session(engine, game);
  if (view) session.show(view);
  const { stage } = session.player;
  theme.subscribe((name) => (stage.theme.value = name));
  keepLayers(stage);
  await followLinks(session);
  return session;
}

theme.subscribe((name) => document.documentElement.setAttribute("data-theme", name));
const root = document.getElementById("playground") as HTMLElement;
const page = await start()
  .then((session) => <Playground session={session} />)
  .catch((error: unknown) => <Failure error={error} />);
root.replaceChildren();
render(page, root);
