import type { SearchReport } from "../core/wasm.ts";
import { brief } from "./numbers.ts";

export const NO_SEARCH = "No search to show for this seat on this turn. Only the built-in searching bots report one.";

/** Which search is shown, and whether it is the one that chose the move. */
export function SearchNote({ report }: { report: SearchReport }) {
  return report.isAsPlayed ? (
    <p class="help">
      Planning turn {report.turn + 1}: {brief(report.plans)} plans
    </p>
  ) : (
    <p class="refusal">Turn {report.turn + 1}, searched again: not the search that chose the move played.</p>
  );
}
