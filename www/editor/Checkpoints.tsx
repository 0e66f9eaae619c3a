import { Icon, IconButton } from "../ui/Icon.tsx";
import { TypedNumber } from "../ui/TypedNumber.tsx";
import type { Drafting } from "./drafting.ts";

/** The track as a form, which does without a pointer all that a pointer does. */
export function Checkpoints({ drafting }: { drafting: Drafting }) {
  const { draft, selected } = drafting.status.value;
  const { laps, checkpoints } = draft;
  const reorder = (places: number) => drafting.edit((editor) => editor.reorderSelected(places));
  const cannotReorder = selected === undefined || checkpoints.length < 2;
  return (
    <section class="section checkpoints" aria-label="Layout">
      <div class="checkpoints-head">
        <h2>Layout</h2>
        <span class="help">Laps</span>
        <TypedNumber label="Laps" value={laps} onCommit={(read) => drafting.edit((editor) => editor.setLaps(read()))} />
      </div>
      <div class="checkpoints-tools">
        <button type="button" onClick={() => drafting.edit((editor) => editor.insertAfterSelected())}>
          <Icon name="add" /> Insert
        </button>
        <button
          type="button"
          disabled={checkpoints.length < 3}
          onClick={() => drafting.edit((editor) => editor.reverse())}
        >
          Reverse
        </button>
        <IconButton icon="up" label="Earlier in the lap" disabled={cannotReorder} onClick={() => reorder(-1)} />
        <IconButton icon="down" label="Later in the lap" disabled={cannotReorder} onClick={() => reorder(1)} />
      </div>
      <ol hidden={checkpoints.length === 0}>
        {checkpoints.map(({ x, y }, index) => (
          <li key={index}>
            <button
              type="button"
              class={index === selected ? "square primary" : "square"}
              aria-label={`Checkpoint ${index}`}
              aria-pressed={index === selected}
              onClick={() => drafting.edit((editor) => editor.select(index))}
            >
              {index}
            </button>
            <span class="help">x</span>
            <TypedNumber
              label={`Checkpoint ${index} x`}
              value={x}
              onCommit={(read) => drafting.edit((editor) => editor.place(index, read(), y))}
            />
            <span class="help">y</span>
            <TypedNumber
              label={`Checkpoint ${index} y`}
              value={y}
              onCommit={(read) => drafting.edit((editor) => editor.place(index, x, read()))}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}
