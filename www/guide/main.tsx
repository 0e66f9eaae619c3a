// The guide's page shares the playground's theme, and hands it to its figures.
import { render } from "preact";
import { ThemeButton } from "../theme/ThemeButton.tsx";
import { theme } from "../theme/theme.ts";

theme.subscribe((name) => {
  document.documentElement.setAttribute("data-theme", name);
  for (const player of document.querySelectorAll("pitlane-player")) player.setAttribute("theme", name);
});
render(<ThemeButton />, document.getElementById("theme") as HTMLElement);
