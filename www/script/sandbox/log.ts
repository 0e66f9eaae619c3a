import { MAX_LOG_BYTES } from "./protocol.ts";

const GAP = "\n[...]\n";
/** What is kept from each end of a longer log, less room for a character cut in two. */
const END_BYTES = Math.floor((MAX_LOG_BYTES - GAP.length) / 2) - 9;

/** One turn's log, which stays small however much is added. */
export class Log {
  #text = "";

  addLine(line: string): void {
    this.#text += `${line}\n`;
    if (this.#text.length > 8 * MAX_LOG_BYTES) {
      this.#text = this.#text.slice(0, MAX_LOG_BYTES) + this.#text.slice(-MAX_LOG_BYTES);
    }
  }

  /** Empties the log, and returns all of it or its two ends. */
  take(): string {
    const bytes = new TextEncoder().encode(this.#text);
    this.#text = "";
    const parts = bytes.length > MAX_LOG_BYTES ? [bytes.subarray(0, END_BYTES), bytes.subarray(-END_BYTES)] : [bytes];
    return parts.map((part) => new TextDecoder().decode(part)).join(GAP);
  }
}

/** The arguments of `console.log` as one text, with `%d` and its like filled in as in Node.js. */
export function format(values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(show).join(" ");
  const filled = first.replace(/%[sdifjoO%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    return show(mark === "%i" ? Number.parseInt(String(rest.shift()), 10) : rest.shift());
  });
  return [filled, ...rest.map(show)].join(" ");
}

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part));
  } catch {
    // It contains itself, or a BigInt.
    return Object.prototype.toString.call(value);
  }
}
