import "./theme/theme.css";
import "./theme/base.css";
import { render } from "preact";
import { loadEngine } from "./core/engine.ts";
import { messageOf } from "./core/errors.ts";
import { Playground } from "./playground/Playground.tsx";
import { Session } from "./playground/session.ts";

function Failure({ error }: { error: unknown }) {
  return (
    <p class="notice" role="alert">
      <strong>Pitlane cannot start.</strong> {messageOf(error)}
    </p>
  );
}

const root = document.getElementById("playground") as HTMLElement;
const page = await loadEngine()
  .then((engine) => <Playground session={new Session(engine)} />)
  .catch((error: unknown) => <Failure error={error} />);
root.replaceChildren();
render(page, root);
