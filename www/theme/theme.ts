import { computed, signal } from "@preact/signals";
import type { Theme } from "../core/wasm.ts";
import { persisted } from "../keep/persisted.ts";

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const isSystemLight = signal(prefersLight.matches);
prefersLight.addEventListener("change", ({ matches }) => {
  isSystemLight.value = matches;
});

export const chosenTheme = persisted<Theme | null>("theme", null, (stored) => {
  if (stored === "dark" || stored === "light" || stored === null) return stored;
  throw new Error("not a theme");
});

/** The system's, until the visitor chooses one. */
export const theme = computed<Theme>(() => chosenTheme.value ?? (isSystemLight.value ? "light" : "dark"));
