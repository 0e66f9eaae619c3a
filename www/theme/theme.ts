import { computed } from "@preact/signals";
import type { Theme } from "../core/wasm.ts";
import { persisted } from "../keep/persisted.ts";
import { systemTheme } from "./system.ts";

export const chosenTheme = persisted<Theme | null>("theme", null, (stored) => {
  if (stored === "dark" || stored === "light" || stored === null) return stored;
  throw new Error("not a theme");
});

/** The system's, until the visitor chooses one. */
export const theme = computed<Theme>(() => chosenTheme.value ?? systemTheme.value);
