import { useLayoutEffect } from "preact/hooks";
import type { Stage } from "../core/stage.ts";
import { IconButton } from "../ui/Icon.tsx";

/** Switches the page and the canvas together. */
export function ThemeButton({ stage }: { stage: Stage }) {
  const theme = stage.theme.value;
  const other = theme === "dark" ? "light" : "dark";
  useLayoutEffect(() => document.documentElement.setAttribute("data-theme", theme), [theme]);
  return (
    <IconButton
      class="quiet"
      icon={other}
      label={`Use the ${other} theme`}
      onClick={() => (stage.theme.value = other)}
    />
  );
}
