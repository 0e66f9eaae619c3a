import { signal } from "@preact/signals";
import type { Theme } from "../core/wasm.ts";

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const read = (): Theme => (prefersLight.matches ? "light" : "dark");

export const systemTheme = signal(read());
prefersLight.addEventListener("change", () => {
  systemTheme.value = read();
});
