import "./tracks.css";
import { useState } from "preact/hooks";
import type { Drafting } from "../editor/drafting.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Refusal, useRefusal } from "../ui/refusal.tsx";
import { TypedValue } from "../ui/TypedValue.tsx";
import type { Library, SavedTrack } from "./library.ts";

interface LibraryProps {
  library: Library;
  drafting: Drafting;
}

export function TrackLibrary({ library, drafting }: LibraryProps) {
  const [name, setName] = useState("");
  const [refusal, attempt] = useRefusal();
  const { draft } = drafting.status.value;
  const deleted = library.deleted.value.at(-1);
  const suggestion = `Track ${library.tracks.value.length + 1}`;
  const save = (event: Event) => {
    event.preventDefault();
    attempt(() => {
      library.save(name || suggestion, draft);
      setName("");
    });
  };
  return (
    <section class="section library" aria-label="Library">
      <h2>Library</h2>
      <form onSubmit={save}>
        <input
          type="text"
          aria-label="Name for this track"
          placeholder={suggestion}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" disabled={draft.checkpoints.length === 0}>
          Save
        </button>
      </form>
      <Refusal message={refusal} />
      <ul hidden={library.tracks.value.length === 0}>
        {library.tracks.value.map((track) => (
          <Entry key={track.id} track={track} library={library} drafting={drafting} />
        ))}
      </ul>
      {deleted && (
        <p class="help" role="status">
          <span>Deleted “{deleted.track.name}”.</span>
          <button type="button" onClick={() => library.undoDelete()}>
            Put it back
          </button>
        </p>
      )}
    </section>
  );
}

function Entry({ track, library, drafting }: LibraryProps & { track: SavedTrack }) {
  const { id, name, draft } = track;
  const [refusal, attempt] = useRefusal();
  return (
    <li>
      <svg class="thumbnail" viewBox="-800 -800 17600 10600" aria-hidden="true">
        <polygon points={draft.checkpoints.map(({ x, y }) => `${x},${y}`).join(" ")} />
      </svg>
      <TypedValue
        label={`Rename ${name}`}
        value={name}
        isRefused={Boolean(refusal)}
        onCommit={(to) => attempt(() => library.rename(id, to))}
      />
      <button
        type="button"
        aria-label={`Load ${name}`}
        onClick={() => drafting.edit((editor) => editor.restore(draft))}
      >
        Load
      </button>
      <IconButton class="quiet" icon="delete" label={`Delete ${name}`} onClick={() => library.delete(track)} />
      <Refusal message={refusal} />
    </li>
  );
}
