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
  const [wanted, want] = useState("0");
  const { seats } = session.setup.value;
  const pages = [
    ...seats.map((_, seat) => ({
      name: String(seat),
      title: <SeatName seat={seat}>{seats.length > 2 ? seat + 1 : `Seat ${seat + 1}`}</SeatName>,
      body: <SeatSettings key={seat} session={session} seat={seat} />,
    })),
    { name: "rules", title: "Rules", body: <Rules session={session} /> },
    { name: "layers", title: "Layers", body: <Layers stage={session.player.stage} /> },
  ];
  // By name, since seats come and go.
  const shown = Math.max(
    0,
    pages.findIndex(({ name }) => name === wanted),
  );
  return (
    <Fold title="More" hint="bots, parameters, rules, layers">
      <Switch options={pages.map(({ title }) => title)} chosen={shown} onChoose={(index) => want(pages[index].name)} />
      {pages[shown].body}
    </Fold>
  );
}
