import { signal } from "@preact/signals";
import { type Draft, freshSeed } from "../core/wasm.ts";
import { checkDraft } from "../editor/saved-draft.ts";
import { persisted } from "../keep/persisted.ts";

const LONGEST_NAME = 60;

export interface SavedTrack {
  /** Names may repeat, so that saving never replaces anything. */
  id: string;
  name: string;
  draft: Draft;
}

/** The visitor's named tracks, which all tabs share. A refused name throws. */
export class Library {
  readonly tracks = persisted<SavedTrack[]>("tracks", [], checkTracks);
  /** The tracks deleted in this tab, each with where it stood. The latest is last. */
  readonly deleted = signal<{ track: SavedTrack; index: number }[]>([]);

  save(name: string, draft: Draft): void {
    this.tracks.value = [{ id: freshSeed(), name: checkName(name), draft }, ...this.tracks.value];
  }

  rename(id: string, name: string): void {
    this.tracks.value = this.tracks.value.map((track) =>
      track.id === id ? { ...track, name: checkName(name) } : track,
    );
  }

  delete(track: SavedTrack): void {
    this.deleted.value = [...this.deleted.value, { track, index: this.tracks.value.indexOf(track) }];
    this.tracks.value = this.tracks.value.filter(({ id }) => id !== track.id);
  }

  undoDelete(): void {
    const last = this.deleted.value.at(-1);
    if (last) this.tracks.value = this.tracks.value.toSpliced(last.index, 0, last.track);
    this.deleted.value = this.deleted.value.slice(0, -1);
  }
}

function checkName(typed: string): string {
  const name = typed.trim();
  const { length } = [...name];
  if (length === 0 || length > LONGEST_NAME) {
    throw new Error(`a track's name needs 1 to ${LONGEST_NAME} characters, not ${length}`);
  }
  return name;
}

function checkTracks(stored: unknown): SavedTrack[] {
  const check = ({ id, name, draft }: SavedTrack) => ({
    id: String(id),
    name: checkName(name),
    draft: checkDraft(draft),
  });
  return (stored as SavedTrack[]).map(check);
}
