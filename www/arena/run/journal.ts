import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Kind } from "./kind.ts";

const VERSION = 1;
/** After a failed write, everything unsaved is tried again no sooner than this. */
const RETRY_MS = 3000;

/** What the list of studies says of one. */
export interface Card {
  id: string;
  kind: Kind;
  labels: string[];
  counted: number;
  /** When it began, in milliseconds since 1970. */
  began: number;
}

interface Schema extends DBSchema {
  cards: { key: string; value: Card & { chunks: number } };
  /** Whole lines of a journal, by its id and their place in it. */
  chunks: { key: [string, number]; value: string };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("pitlane-arena", VERSION, {
    upgrade(database) {
      database.createObjectStore("cards", { keyPath: "id" });
      database.createObjectStore("chunks");
    },
  });
  return connection;
}

function chunksOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY]);
}

export async function storedCards(): Promise<Card[]> {
  return (await connect()).getAll("cards");
}

export async function erase(id: string): Promise<void> {
  const { done, objectStore } = await write();
  await Promise.all([objectStore("cards").delete(id), objectStore("chunks").delete(chunksOf(id)), done]);
}

async function write() {
  const transaction = (await connect()).transaction(["cards", "chunks"], "readwrite");
  return { done: transaction.done, objectStore: transaction.objectStore.bind(transaction) };
}

/** A study's lines, in memory and as far as possible in IndexedDB. They are only ever added to. */
export class Journal {
  /** Why some of it is not stored. */
  problem?: string;
  #chunks: string[] = [];
  #stored = 0;
  #retryAt = 0;

  constructor(readonly card: Card) {}

  get text(): string {
    return this.#chunks.join("");
  }

  /** Takes up and returns the stored lines that it lacks. Those that it could not store make way for them. */
  async catchUp(): Promise<string> {
    const news = await (await connect()).getAll("chunks", chunksOf(this.card.id, this.#stored));
    if (news.length > 0) {
      this.#chunks = this.#chunks.slice(0, this.#stored).concat(news);
      this.#stored = this.#chunks.length;
      this.problem = undefined;
    }
    return news.join("");
  }

  /** False if another tab has added lines first, and then these are not stored. */
  async append(lines: string): Promise<boolean> {
    this.#chunks.push(lines);
    if (Date.now() < this.#retryAt) return true;
    try {
      return await this.#store();
    } catch (error) {
      this.#retryAt = Date.now() + RETRY_MS;
      this.problem = `${causeOf(error)}, so these games last only until you leave. Download the journal to keep them.`;
      return true;
    }
  }

  async #store(): Promise<boolean> {
    const { done, objectStore } = await write();
    const put = async () => {
      // None are known if another tab has deleted the study, and then it is stored afresh.
      const known = (await objectStore("cards").get(this.card.id))?.chunks ?? 0;
      if (known > this.#stored) return false;
      const chunks = this.#chunks.slice(known);
      await Promise.all([
        ...chunks.map((chunk, index) => objectStore("chunks").put(chunk, [this.card.id, known + index])),
        objectStore("cards").put({ ...this.card, chunks: this.#chunks.length }),
      ]);
      return true;
    };
    const [isStored] = await Promise.all([put(), done]);
    if (isStored) [this.#stored, this.problem] = [this.#chunks.length, undefined];
    return isStored;
  }
}

function causeOf(error: unknown): string {
  const { name } = error as DOMException;
  if (name === "VersionError") return "A newer Pitlane has stored studies in this browser, and they are left alone";
  return `This browser's storage is ${name === "QuotaExceededError" ? "full" : "blocked"}`;
}
