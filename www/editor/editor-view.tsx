import type { View } from "../playground/view.ts";
import { TrackLibrary } from "../tracks/TrackLibrary.tsx";
import { Checkpoints } from "./Checkpoints.tsx";
import { EditorBar, EditorHint, EditorInvitation } from "./EditorBar.tsx";
import { EditorHelp } from "./EditorHelp.tsx";

/** Making a track. */
export const editorView: View = {
  Header: ({ session }) => <EditorHint drafting={session.drafting} />,
  Overlay: ({ session }) => <EditorInvitation drafting={session.drafting} />,
  Footer: ({ session }) => <EditorBar drafting={session.drafting} />,
  Panel: ({ session }) => (
    <>
      <EditorHelp drafting={session.drafting} />
      <Checkpoints drafting={session.drafting} />
      <TrackLibrary library={session.library} drafting={session.drafting} />
    </>
  ),
};
