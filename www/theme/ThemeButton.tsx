import { IconButton } from "../ui/Icon.tsx";
import { chosenTheme, theme } from "./theme.ts";

export function ThemeButton() {
  const other = theme.value === "dark" ? "light" : "dark";
  return (
    <IconButton
      class="quiet"
      icon={other}
      label={`Use the ${other} theme`}
      onClick={() => (chosenTheme.value = other)}
    />
  );
}
