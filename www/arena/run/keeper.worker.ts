// Holds the open study and its journal, so that neither counting nor storing takes the page's time.
import { expose } from "comlink";
import { type Findings, initSync, type Meetings, OpenStudy, reportPanics, tidyJournal } from "../../core/wasm.ts";
import { type Card, erase, Journal, storedCards } from "./journal.ts";
import { kindOf } from "./kind.ts";

export interface Shown extends Findings {
  id: string;
  /** Why it is not all stored. */
  problem?: string;
}

/** "overtaken" means that another tab wrote first. The study is then as that tab left it, with no game out. */
export type Receipt = "taken" | "finished" | "overtaken";

let journal: Journal;
let study: OpenStudy;
/** Whether the study has drawn up rounds that its journal does not show. Another tab's lines may contradict those. */
let isAhead = false;
/** Journals that storage lacks part of. They can be opened again for as long as this page lasts. */
const unsaved = new Map<string, Journal>();

function take(next: Journal): void {
  const opened = new OpenStudy(next.text);
  study?.free();
  [journal, study, isAhead] = [next, opened, false];
}

async function append(lines: string, to = journal): Promise<boolean> {
  const isStored = await to.append(lines);
  if (to.problem) unsaved.set(to.card.id, to);
  else unsaved.delete(to.card.id);
  return isStored;
}

async function cards(): Promise<Card[]> {
  // Blocked storage is reported once there is something to store.
  const stored = await storedCards().catch(() => []);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...Array.from(unsaved.values(), ({ card }) => card)];
}

const service = {
  load(module: WebAssembly.Module): void {
    initSync({ module });
    reportPanics();
  },

  /** The newest first. */
  async list(): Promise<Card[]> {
    return (await cards()).sort((one, other) => other.began - one.began);
  },

  /** Checks and stores a journal, and gives its id. */
  async add(file: Blob): Promise<string> {
    const text = tidyJournal(await file.text());
    const checked = new OpenStudy(text);
    const { brief, labels, counted } = checked.findings();
    checked.free();
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    await append(text, new Journal({ id, kind: kindOf(brief), labels, counted, began: Date.now() }));
    return id;
  },

  async open(id: string): Promise<void> {
    const card = (await cards()).find((card) => card.id === id);
    if (!card) throw new Error("that study has been deleted");
    const next = unsaved.get(id) ?? new Journal(card);
    if (!next.problem) await next.catchUp();
    take(next);
  },

  async remove(id: string): Promise<void> {
    const wasUnsaved = unsaved.delete(id);
    await erase(id).catch((error) => wasUnsaved || Promise.reject(error));
  },

  /** Takes back every game that is out, and takes in what other tabs have stored. */
  async settle(): Promise<void> {
    study.recall();
    const news = journal.problem ? "" : await journal.catchUp();
    if (news && isAhead) take(journal);
    else study.apply(news);
  },

  deal(most: number): string[] {
    isAhead = true;
    return study.deal(most);
  },

  async record(lines: string): Promise<Receipt> {
    study.apply(lines);
    journal.card.counted = study.counted;
    if (await append(lines)) return study.isFinished ? "finished" : "taken";
    await journal.catchUp();
    take(journal);
    return "overtaken";
  },

  /** Adds games to a ladder, and perhaps a bot. */
  async extend(games: number, seat?: string): Promise<void> {
    let receipt: Receipt;
    do {
      isAhead = true;
      receipt = await service.record((seat ? study.invite(seat) : "") + study.extend(games));
    } while (receipt === "overtaken");
  },

  show(): Shown {
    const findings = study.findings();
    journal.card.labels = findings.labels;
    return { ...findings, id: journal.card.id, problem: journal.problem };
  },

  meetings: ([bot, other]: [number, number], skipped: number, most: number): Meetings =>
    study.meetings(bot, other, skipped, most),

  pastFixture: (id: number): string => study.pastFixture(id),

  file: (format: "csv" | "json" | "jsonl"): Blob =>
    new Blob([{ csv: () => study.toCsv(), json: () => study.toJson(), jsonl: () => journal.text }[format]()]),
};

export type KeeperService = typeof service;

/** Each call waits for the last, so that the page is never shown a game that is still being stored. */
let queue: Promise<unknown> = Promise.resolve();
const inTurn =
  (method: (...values: never[]) => unknown) =>
  (...values: never[]) => {
    const result = queue.then(() => method(...values));
    queue = result.catch(() => {});
    return result;
  };

expose(Object.fromEntries(Object.entries(service).map(([name, method]) => [name, inTurn(method)])));
