import { signal } from "@preact/signals";

const VERSION = 1;

/** What has gone wrong with saving, each sentence once, in order. */
export const storageProblems = signal<string[]>([]);

/** One value in the browser's storage. Nothing here throws: trouble goes to `storageProblems`. */
export class Slot<T> {
  readonly #name: string;
  readonly #key: string;
  readonly #check: (stored: unknown) => T;
  /** Stored text that could not be read. It is copied aside before anything takes its place. */
  #damaged?: string;
  #isNewer = false;
  /** Whether the last write failed, so that this tab holds the only copy of some work. */
  #isBehind = false;

  constructor(name: string, check: (stored: unknown) => T) {
    this.#name = name;
    this.#key = `pitlane:${name}`;
    this.#check = check;
  }

  read(): { value: T } | undefined {
    this.#damaged = undefined;
    this.#isNewer = false;
    const text = this.#access((storage) => storage.getItem(this.#key));
    const stored = text ? this.#parse(text) : undefined;
    return this.#isBehind ? undefined : stored;
  }

  write(value: T): void {
    if (this.#isNewer) return;
    this.#isBehind = true;
    this.#access((storage) => {
      if (this.#damaged) storage.setItem(`${this.#key}:damaged:${Date.now()}`, this.#damaged);
      this.#damaged = undefined;
      storage.setItem(this.#key, JSON.stringify({ version: VERSION, value }));
      this.#isBehind = false;
    });
  }

  /** Calls back when another tab may have saved. A page restored by Back has missed the events meanwhile. */
  watch(onChange: () => void): void {
    addEventListener("storage", ({ key }) => key === this.#key && onChange());
    addEventListener("pageshow", ({ persisted }) => persisted && onChange());
  }

  #parse(text: string): { value: T } | undefined {
    try {
      const { version, value } = JSON.parse(text);
      if (version === VERSION) return { value: this.#check(value) };
      this.#isNewer = version > VERSION;
    } catch {
      // Reported below, as for a missing version.
    }
    if (this.#isNewer) {
      report(`A newer Pitlane saved "${this.#name}". It is left as it is, so changes to it here are not saved.`);
    } else {
      this.#damaged = text;
      report(`The saved "${this.#name}" is damaged and was not loaded. A copy stays in this browser's storage.`);
    }
  }

  #access<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(localStorage);
    } catch (error) {
      const cause = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      report(
        `This browser's storage is ${cause}, so your work lasts only until you leave. Share or export to keep it.`,
      );
    }
  }
}

function report(problem: string): void {
  const problems = storageProblems.peek();
  if (!problems.includes(problem)) storageProblems.value = [...problems, problem];
}
