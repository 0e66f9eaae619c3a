// The code editor. It is large, so only a dynamic import may name this file.
import { autocompletion, closeBrackets } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface EditorOptions {
  label: string;
  code: string;
  /** Without it the code can only be read. */
  onChange?: (code: string) => void;
  onRun?: () => void;
}

/** In the page's own colours, so that it follows the theme. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.keyword, color: "var(--seat-3)" },
  { tag: [tags.string, tags.special(tags.string), tags.regexp], color: "var(--seat-4)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--seat-2)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--seat-1)" },
]);

const FAULT = Decoration.line({ class: "cm-fault" });

/** Tab is left to the browser, so that it moves on to the next control. */
export class Editor {
  readonly #view: EditorView;
  readonly #marks = new Compartment();

  constructor(parent: HTMLElement, { label, code, onChange, onRun }: EditorOptions) {
    const run = () => {
      onRun?.();
      return true;
    };
    const extensions = [
      lineNumbers(),
      history(),
      javascript(),
      syntaxHighlighting(HIGHLIGHTS),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion(),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      this.#marks.of([]),
      EditorView.lineWrapping,
      EditorState.readOnly.of(!onChange),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange?.(state.doc.toString())),
    ];
    this.#view = new EditorView({ parent, doc: code, extensions });
  }

  /** Moves to another parent, with its history. */
  attach(parent: HTMLElement): void {
    parent.append(this.#view.dom);
  }

  /** Replaces the code, as one step that can be undone. */
  show(code: string): void {
    const { doc } = this.#view.state;
    if (code === doc.toString()) return;
    this.#view.dispatch({ changes: { from: 0, to: doc.length, insert: code }, annotations: isolateHistory.of("full") });
  }

  /** Marks a line, counted from 1, and scrolls to it. Without one, it takes the mark away. */
  markFault(line?: number): void {
    const { doc } = this.#view.state;
    if (line === undefined || line > doc.lines) {
      this.#view.dispatch({ effects: this.#marks.reconfigure([]) });
      return;
    }
    const { from } = doc.line(line);
    const mark = EditorView.decorations.of(Decoration.set(FAULT.range(from)));
    this.#view.dispatch({ effects: [this.#marks.reconfigure(mark), EditorView.scrollIntoView(from, { yMargin: 60 })] });
  }

  destroy(): void {
    this.#view.destroy();
  }
}
