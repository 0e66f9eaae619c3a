import "./settings.css";
import { useState } from "preact/hooks";
import type { Session } from "../playground/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { SeatName } from "../ui/SeatName.tsx";
import { Layers } from "./Layers.tsx";
import { Rules } from "./Rules.tsx";
import { SeatSettings } from "./SeatSettings.tsx";

/** Everything that the first screen leaves out. */
export function More({ session }: { session: Session }) {
  const [isOpen, setOpen] = useState(false);
  const [shown, show] = useState(0);
  const pages = [
    ...session.setup.value.seats.map((_, seat) => ({
      title: <SeatName seat={seat}>Seat {seat + 1}</SeatName>,
      body: <SeatSettings key={seat} session={session} seat={seat} />,
    })),
    { title: "Rules", body: <Rules session={session} /> },
    { title: "Layers", body: <Layers stage={session.player.stage} /> },
  ];
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        More <span class="help">bots, parameters, rules, layers</span> <Icon name="expand" />
      </summary>
      {isOpen && (
        <div class="section">
          <div class="pages">
            {pages.map(({ title }, index) => (
              <button
                type="button"
                key={index}
                class="quiet"
                aria-pressed={index === shown}
                onClick={() => show(index)}
              >
                {title}
              </button>
            ))}
          </div>
          {pages[shown].body}
        </div>
      )}
    </details>
  );
}
