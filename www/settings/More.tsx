import "./settings.css";
import { useState } from "preact/hooks";
import type { Session } from "../playground/session.ts";
import { Fold } from "../ui/Fold.tsx";
import { SeatName } from "../ui/SeatName.tsx";
import { Switch } from "../ui/Switch.tsx";
import { Layers } from "./Layers.tsx";
import { Rules } from "./Rules.tsx";
import { SeatSettings } from "./SeatSettings.tsx";

/** Everything that the first screen leaves out. */
export function More({ session }: { session: Session }) {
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
    <Fold title="More" hint="bots, parameters, rules, layers">
      <Switch options={pages.map(({ title }) => title)} chosen={shown} onChoose={show} />
      {pages[shown].body}
    </Fold>
  );
}
