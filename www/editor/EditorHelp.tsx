import { Icon, type IconName } from "../ui/Icon.tsx";
import type { Drafting } from "./drafting.ts";

const GESTURES: { icon: IconName; title: string; text: string }[] = [
  { icon: "draw", title: "Draw a loop", text: "Checkpoints form as you go. Let go, and the race starts." },
  { icon: "add", title: "Click or tap to add", text: "After the last checkpoint, or between two if on the line." },
  { icon: "move", title: "Drag to move", text: "The arrow keys move the selected checkpoint too." },
  { icon: "delete", title: "Select, then delete", text: "With the bin under the field, or the Delete key." },
];

export function EditorHelp({ drafting }: { drafting: Drafting }) {
  return (
    <section class="section" aria-label="Track editor">
      <h2>Your track</h2>
      <ul class="gestures">
        {GESTURES.map(({ icon, title, text }) => (
          <li key={icon}>
            <Icon name={icon} />
            <strong>{title}</strong>
            <span class="help">{text}</span>
          </li>
        ))}
      </ul>
      <div class="editor-starts">
        <button type="button" onClick={() => drafting.copyRacedTrack()}>
          Copy the last race's track
        </button>
        <button
          type="button"
          disabled={drafting.status.value.count === 0}
          onClick={() => drafting.edit((editor) => editor.clear())}
        >
          Clear
        </button>
      </div>
    </section>
  );
}
