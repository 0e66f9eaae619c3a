import { freshSeed, type GameMap, generateMap, type Rearrangement, type StartEditor } from "../core/wasm.ts";
import { Hint } from "../editor/EditorBar.tsx";
import type { Session } from "../playground/session.ts";
import type { View } from "../playground/view.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Motion, shortened } from "../ui/Motion.tsx";
import { labelPieces, Options } from "../ui/PieceOptions.tsx";
import { TypedNumber } from "../ui/TypedNumber.tsx";

const SEAT_NAMES = ["Seat 1", "Seat 2", "Seat 3", "Seat 4"];

/** Editing where the pieces begin. */
export const arrangeView: View = { Header, Overlay: () => null, Footer: Bar, Panel: Form };

function Header({ session: { arranging } }: { session: Session }) {
  return (
    <Hint refusal={arranging.refusal.value} title="Drag a piece to where it starts.">
      The knob beside it sets its velocity.
    </Hint>
  );
}

function Bar({ session: { arranging } }: { session: Session }) {
  const { pieces = [], canUndo, canRedo } = arranging.status.value ?? {};
  const does = (change: (editor: StartEditor) => void) => () => arranging.edit(change);
  return (
    <div class="editor-bar">
      <IconButton class="quiet" icon="close" label="Back to the game" onClick={() => arranging.close()} />
      <IconButton icon="undo" label="Undo" disabled={!canUndo} onClick={does((editor) => editor.undo())} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo} onClick={does((editor) => editor.redo())} />
      <output aria-label="Pieces">{pieces.length} pieces</output>
      <button type="button" class="primary" onClick={() => arranging.play()}>
        <Icon name="flag" /> Play from here
      </button>
    </div>
  );
}

/** Does without a pointer all that a pointer does. */
function Form({ session }: { session: Session }) {
  const { arranging, player, setup, catalog } = session;
  if (!arranging.status.value) return null;
  const { pieces, selected, canResize } = arranging.status.value;
  const piece = pieces[selected];
  const change = (read: () => Rearrangement) => arranging.edit((editor) => editor.change(read()));
  const startOver = (map: () => GameMap) => () => arranging.edit((editor) => editor.replace(map()));
  return (
    <>
      <section class="section piece-form" aria-label="Start">
        <h2>Your start</h2>
        <select
          aria-label="Piece"
          value={selected}
          onChange={({ currentTarget: { value } }) => arranging.edit((editor) => editor.select(Number(value)))}
        >
          <Options labels={labelPieces(pieces, SEAT_NAMES)} />
        </select>
        <Motion piece={piece} index={selected} onCommit={(read) => change(() => ({ move: read() }))} />
        {canResize && (
          <div class="branch-row" key={selected}>
            <span>Radius</span>
            <TypedNumber
              label="Radius"
              value={shortened(piece.radius)}
              onCommit={(read) => change(() => ({ resize: [selected, read()] }))}
            />
          </div>
        )}
        <div class="checkpoints-tools">
          <button type="button" onClick={() => change(() => ({ copy: selected }))}>
            <Icon name="add" /> Copy
          </button>
          <button type="button" onClick={() => change(() => ({ remove: selected }))}>
            <Icon name="delete" /> Remove
          </button>
        </div>
      </section>
      <section class="section piece-form" aria-label="Start over">
        <p class="help">Your start is saved in this browser. Undo brings it back after either of these.</p>
        <button type="button" onClick={startOver(() => player.game.match.setup().map as GameMap)}>
          Copy the last game's start
        </button>
        <button
          type="button"
          onClick={startOver(() => generateMap({ ...setup.value, seed: freshSeed() }, catalog.mapKinds[0]))}
        >
          Deal a new one
        </button>
      </section>
    </>
  );
}
