import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../core/errors.ts";
import type { Player } from "../core/player.ts";
import { download } from "../ui/download.ts";
import { Refusal } from "../ui/refusal.tsx";
import { loadSources } from "./sources.ts";

/** A built-in bot as it is tuned now, as one Rust file. */
export function CodinGame({ player }: { player: Player }) {
  const { match } = player.game;
  const [onTheClock, setOnTheClock] = useState(true);
  const bots = match.names(match.turns).flatMap((name, seat) => {
    const bot = match.exportBot(seat, onTheClock);
    return bot ? [{ name, ...bot }] : [];
  });
  const [chosen, setChosen] = useState(0);
  const [report, setReport] = useState("");
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => setReport(""), [chosen, onTheClock]);
  const bot = bots.at(chosen) ?? bots.at(0);
  if (!bot) return null;

  const deliver = (how: (file: Promise<string>) => Promise<string>) => {
    setRefusal(undefined);
    const file = loadSources(bot.bundle).then((sources) => bot.header + sources);
    Promise.all([file, how(file)]).then(
      ([text, done]) => setReport(`${done} ${text.length.toLocaleString("en")} characters.`),
      (error) => setRefusal(messageOf(error)),
    );
  };
  return (
    <section aria-label="Export for CodinGame" class="codingame">
      <h3>Export for CodinGame</h3>
      <p class="help">One Rust file, with the bot's parameters and the rules in force at its top. Paste it whole.</p>
      <label>
        <input type="checkbox" checked={onTheClock} onChange={() => setOnTheClock(!onTheClock)} />
        Think for as long as CodinGame safely allows
      </label>
      {bot.warning && <p class="help">{bot.warning}</p>}
      <div class="row">
        <select
          aria-label="Bot"
          value={chosen}
          onChange={({ currentTarget }) => setChosen(currentTarget.selectedIndex)}
        >
          {bots.map(({ name }, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </select>
        <button type="button" class="primary" onClick={() => deliver(copy)}>
          Copy the code
        </button>
        <button type="button" onClick={() => deliver(save)}>
          Save the file
        </button>
      </div>
      <p role="status">{report}</p>
      <Refusal message={refusal} />
    </section>
  );
}

/** Safari only lets a page copy during the click, so the clipboard is handed a promise. */
async function copy(file: Promise<string>): Promise<string> {
  try {
    const blob = file.then((text) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return "Copied";
  } catch (cause) {
    throw new Error("This browser does not let the page copy. Save the file instead.", { cause });
  }
}

async function save(file: Promise<string>): Promise<string> {
  download("pitlane-bot.rs", new Blob([await file], { type: "text/plain" }));
  return "Saved";
}
