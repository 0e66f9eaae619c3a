import { type ReadonlySignal, signal } from "@preact/signals";
import type { Field } from "../core/wasm.ts";
import { findField, wordsOf } from "../embed/attributes.ts";
import type { Embedding } from "../embed/embedding.ts";

/** Those of a figure's fields that the `controls` attribute names, or else its `usual` ones. */
export function followControls(embedding: Embedding, fields: () => Field[], usual: string): ReadonlySignal<Field[]> {
  const [attribute, chosen] = [embedding.attribute("controls"), signal<Field[]>([])];
  embedding.watch(() => {
    const keys = new Set(wordsOf(attribute.value ?? usual).filter((word) => word !== "none"));
    chosen.value = Array.from(keys, (key) => findField(fields(), key, "this figure"));
  });
  return chosen;
}
