import { batch, signal } from "@preact/signals";
import { type Brief, beginJournal, type Played, type Rematch } from "../../core/wasm.ts";
import { download } from "../../ui/download.ts";
import { type Hired, hire } from "./hire.ts";
import type { Card } from "./journal.ts";
import type { KeeperService, Shown } from "./keeper.worker.ts";
import KeeperWorker from "./keeper.worker.ts?worker&inline";
import { kindOf } from "./kind.ts";
import { hireRunner, playOut } from "./pool.ts";

/** How often results are drawn while games come in. */
const REFRESH_MS = 250;
/** Their journal stays within the size of a file that can be opened. */
const MOST_GAMES = 200_000;

/** What a tab tells the others: that it has stored more of a study, or is about to play it. */
interface News {
  id: string;
  isClaim?: boolean;
}

interface Surroundings {
  engine: WebAssembly.Module;
  workers: () => number;
  tell: (text: string) => void;
}

/** The stored studies, of which one is shown and may be running. A method that is refused rejects. */
export class Arena {
  readonly shown = signal<Shown>();
  /** Undefined until storage has been read. */
  readonly cards = signal<Card[]>();
  /** While games are being played: since when, and how many had been counted by then. */
  readonly run = signal<{ since: number; counted: number }>();
  readonly keeper: Hired<KeeperService>;
  readonly #around: Surroundings;
  readonly #tabs = new BroadcastChannel("pitlane-arena");
  /** Ends whatever was last asked for. */
  #stop = new AbortController();
  #refreshTimer?: number;

  constructor(around: Surroundings) {
    this.#around = around;
    this.keeper = hire<KeeperService>(new KeeperWorker(), around.engine);
    this.#tabs.onmessage = ({ data }) => void this.#hear(data);
  }

  /** Shows the newest study, unless something else is asked for meanwhile. */
  async restore(): Promise<void> {
    const { signal } = this.#stop;
    const cards = await this.keeper((keeper) => keeper.list());
    try {
      if (cards.length > 0 && !signal.aborted) await this.#open(cards[0].id, signal);
    } finally {
      this.cards.value ??= cards;
    }
  }

  async start(brief: Brief): Promise<void> {
    checkGames(brief.games);
    const opening = new Blob([beginJournal(JSON.stringify(brief))]);
    const signal = this.#interrupt();
    await this.#open(await this.keeper((keeper) => keeper.add(opening)), signal);
    await this.#play(signal);
  }

  /** Stores and shows a journal. It plays nothing until asked. */
  async import(file: Blob): Promise<void> {
    await this.open(await this.keeper((keeper) => keeper.add(file)));
  }

  open(id: string): Promise<void> {
    return this.#open(id, this.#interrupt());
  }

  async remove(id: string): Promise<void> {
    if (id === this.shown.value?.id) this.close();
    await this.keeper((keeper) => keeper.remove(id));
    this.cards.value = await this.keeper((keeper) => keeper.list());
  }

  close(): void {
    this.#interrupt();
    this.shown.value = undefined;
  }

  resume(): Promise<void> {
    return this.#play(this.#interrupt());
  }

  stop(): Promise<void> {
    return this.#refresh(this.#interrupt());
  }

  /** Gives the ladder more games, and perhaps another bot. A refusal leaves it running. */
  async extend(games: number, seat?: string): Promise<void> {
    checkGames((this.shown.value?.games ?? 0) + games);
    const wasRunning = Boolean(this.run.value);
    const signal = this.#interrupt();
    try {
      await this.keeper((keeper) => keeper.extend(games, seat));
    } catch (error) {
      if (wasRunning) void this.#play(signal);
      throw error;
    }
    await this.#play(signal);
  }

  async download(format: "csv" | "json" | "jsonl"): Promise<void> {
    const { brief } = this.shown.value as Shown;
    const name = `${brief.setup.game}-${kindOf(brief)}-${brief.setup.seed}.${format}`;
    download(name, await this.keeper((keeper) => keeper.file(format)));
  }

  /** Plays a counted game again, in a worker of its own that lasts until `dismissal`. */
  async replay(game: Played, dismissal: AbortSignal): Promise<Rematch> {
    const runner = hireRunner(this.#around.engine, dismissal);
    const fixture = await this.keeper((keeper) => keeper.pastFixture(game.id));
    return runner((service) => service.replay(fixture, game));
  }

  #interrupt(): AbortSignal {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.run.value = undefined;
    return this.#stop.signal;
  }

  async #open(id: string, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    await this.keeper((keeper) => keeper.open(id));
    await this.#refresh(signal);
  }

  async #play(stop: AbortSignal): Promise<void> {
    if (stop.aborted || !this.shown.value) return;
    const [{ id, counted }, { engine, workers }] = [this.shown.value, this.#around];
    const publish = () => {
      this.#tabs.postMessage({ id } satisfies News);
      return this.#refresh(stop);
    };
    const onStored = () => {
      this.#refreshTimer ??= setTimeout(() => publish().finally(() => (this.#refreshTimer = undefined)), REFRESH_MS);
    };
    this.#tabs.postMessage({ id, isClaim: true } satisfies News);
    this.run.value = { since: performance.now(), counted };
    try {
      await this.keeper((keeper) => keeper.settle());
      while ((await playOut({ engine, keeper: this.keeper, workers: workers(), stop, onStored })) === "overtaken");
    } catch (error) {
      if (!stop.aborted) throw error;
    } finally {
      await publish();
      if (!stop.aborted) this.run.value = undefined;
    }
  }

  async #refresh(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const [shown, cards] = await this.keeper((keeper) => Promise.all([keeper.show(), keeper.list()]));
    if (signal.aborted) return;
    batch(() => {
      this.shown.value = shown;
      this.cards.value = cards;
    });
  }

  async #hear({ id, isClaim }: News): Promise<void> {
    if (id !== this.shown.value?.id) {
      this.cards.value = await this.keeper((keeper) => keeper.list());
      return;
    }
    if (this.run.value) {
      if (!isClaim) return;
      this.#interrupt();
      this.#around.tell("Another tab has taken over this study. Its results show here as they come.");
    }
    const { signal } = this.#stop;
    await this.keeper((keeper) => keeper.settle());
    await this.#refresh(signal);
  }
}

export function checkGames(games: number): void {
  if (Number.isInteger(games) && games >= 1 && games <= MOST_GAMES) return;
  const most = MOST_GAMES.toLocaleString("en");
  throw new Error(`a study in the page has from 1 to ${most} games, not ${games}; the pitlane command takes more`);
}
