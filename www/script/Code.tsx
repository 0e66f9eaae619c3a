import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";
import { Refusal } from "../ui/refusal.tsx";
import type { Editor, EditorOptions } from "./editor.ts";

interface CodeProps extends EditorOptions {
  /** Counted from 1. */
  faultyLine?: number;
  /** Holds the editor while it is off the page, so that its history lasts. */
  keeper?: { editor?: Editor };
}

/** Code in an editor, which is downloaded when first shown. */
export function Code({ faultyLine, keeper, ...options }: CodeProps) {
  const holder = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    const parent = holder.current as HTMLElement;
    const kept = keeper ?? {};
    import("./editor.ts").then(
      ({ Editor }) => {
        if (!parent.isConnected) return;
        kept.editor ??= new Editor(parent, options);
        kept.editor.attach(parent);
        setEditor(kept.editor);
      },
      (error) => setRefusal(`The editor could not be downloaded. ${messageOf(error)}`),
    );
    return () => void (keeper ?? kept.editor?.destroy());
  }, []);
  useLayoutEffect(() => editor?.show(options.code), [editor, options.code]);
  useLayoutEffect(() => editor?.markFault(faultyLine), [editor, faultyLine]);
  return (
    <>
      <div class="code" ref={holder} />
      <Refusal message={refusal} />
    </>
  );
}
