import { BranchBadge, BranchPanel, WithBranchButton } from "../branch/Branch.tsx";
import { Charts } from "../insight/Charts.tsx";
import { Evolution } from "../insight/Evolution.tsx";
import { Inspector } from "../inspector/Inspector.tsx";
import { Legend } from "../legend/Legend.tsx";
import { Recording } from "../open/Recording.tsx";
import { Result } from "../scoreboard/Result.tsx";
import { Scoreboard } from "../scoreboard/Scoreboard.tsx";
import { Stall } from "../scoreboard/Stall.tsx";
import { Layers } from "../settings/Layers.tsx";
import { More } from "../settings/More.tsx";
import { Visit } from "../share/Visit.tsx";
import { Tracks } from "../tracks/Tracks.tsx";
import { StillStart } from "../transport/StillStart.tsx";
import { Transport } from "../transport/Transport.tsx";
import { Tuning } from "../tuning/Tuning.tsx";
import { Fold } from "../ui/Fold.tsx";
import { Drawer } from "./Drawer.tsx";
import type { View } from "./view.ts";

/** Watching bots race, and tuning them. */
export const raceView: View = {
  title: "Watch",
  Header: ({ session }) => <Scoreboard player={session.player} />,
  Overlay: ({ session }) => (
    <>
      <Legend />
      <BranchBadge session={session} />
      <Result player={session.player} movesOn={!session.isHeld.value} onNext={() => session.nextRace()} />
      <Stall player={session.player} />
      <StillStart player={session.player} />
    </>
  ),
  Footer: ({ session }) => (
    <WithBranchButton session={session}>
      <Transport player={session.player} isRecording={session.isRecording.value} />
    </WithBranchButton>
  ),
  Drawer: ({ session }) => (
    <Drawer
      pages={[
        { title: "Charts", body: <Charts player={session.player} /> },
        { title: "Evolution", body: <Evolution player={session.player} /> },
        { title: "Input and output", body: <Inspector session={session} /> },
      ]}
    />
  ),
  Panel: ({ session }) => (
    <>
      <Visit session={session} />
      <BranchPanel session={session} />
      <Tracks session={session} />
      {session.isRecording.value ? (
        <>
          <Recording session={session} />
          <Fold title="Layers" hint="plans, trails, targets, contacts">
            <Layers stage={session.player.stage} />
          </Fold>
        </>
      ) : (
        <>
          <Tuning session={session} />
          <More session={session} />
        </>
      )}
    </>
  ),
};
