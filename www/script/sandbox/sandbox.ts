import { downloadEngine } from "../../core/engine.ts";
import workerAddress from "./bot.worker.ts?worker&url";
import { longestSilence } from "./clock.ts";
import { type Order, type Report, readReport } from "./protocol.ts";

/** The frame's opaque origin shuts out the page and its storage. This shuts out the network, for its worker too. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
/** The frame only starts the worker, and hands it a port to the page. The bot's code never runs in the frame. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: { program, ...rest }, ports }) => {
  if (source !== parent) return;
  self.worker = new Worker(URL.createObjectURL(new Blob([program], { type: "text/javascript" })));
  worker.onerror = () => parent.postMessage("broken", "*");
  worker.postMessage(rest, ports);
};
</script>`;

/** How much longer than its limits a bot may be silent. Its own worker catches all but a stuck built-in function. */
const PATIENCE_MS = 2000;
/** Beyond what the longest game needs. */
const MAX_REPORTS = 50_000;

export interface SandboxListener {
  onReport(report: Report): void;
  /** The bot is stuck, or the sandbox is no longer sound. */
  onBreakdown(failure: "timeout" | "crash", message: string): void;
}

let parts: Promise<{ program: string; engine: ArrayBuffer }> | undefined;

/** A compiled module cannot be sent to another origin, so the sandbox gets the engine's bytes. */
async function downloadParts(): Promise<{ program: string; engine: ArrayBuffer }> {
  const [response, engine] = await Promise.all([fetch(workerAddress), downloadEngine()]);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return { program: await response.text(), engine };
}

/** One run of a visitor's bot, away from the page, its storage and the network. */
export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #closing = new AbortController();
  readonly #order: Order;
  readonly #listener: SandboxListener;
  #watchdog?: number;
  #reports = 0;

  constructor(order: Order, listener: SandboxListener) {
    this.#order = order;
    this.#listener = listener;
    this.#open().catch((error: Error) => {
      parts = undefined;
      this.#breakDown("crash", `The sandbox could not be downloaded: ${error.message}`);
    });
  }

  /** Ends the bot, wherever it is. Nothing more is heard from it. */
  close(): void {
    clearTimeout(this.#watchdog);
    this.#closing.abort();
    this.#channel.port1.close();
    this.#frame.remove();
  }

  async #open(): Promise<void> {
    parts ??= downloadParts();
    const message = { ...(await parts), order: this.#order };
    const { signal } = this.#closing;
    if (signal.aborted) return;
    const frame = this.#frame;
    const onBroken = ({ source }: MessageEvent) => {
      if (source === frame.contentWindow) this.#breakDown("crash", "The sandbox's worker failed.");
    };
    addEventListener("message", onBroken, { signal });
    this.#channel.port1.addEventListener("message", ({ data }) => this.#receive(data), { signal });
    this.#channel.port1.start();
    frame.onload = () => frame.contentWindow?.postMessage(message, "*", [this.#channel.port2]);
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME;
    document.body.append(frame);
  }

  #receive(data: unknown): void {
    clearTimeout(this.#watchdog);
    let report: Report;
    try {
      report = readReport(data);
      if (++this.#reports > MAX_REPORTS) throw new Error("the sandbox sent too many messages");
    } catch (error) {
      this.#breakDown("crash", `It was stopped, since ${(error as Error).message}.`);
      return;
    }
    if (report.kind === "thinking") {
      const onSilence = () => this.#breakDown("timeout", "It was stuck, perhaps in a regular expression or recursion.");
      this.#watchdog = setTimeout(onSilence, longestSilence(this.#order.turnMs) + PATIENCE_MS);
    }
    if (report.kind === "ended") this.close();
    this.#listener.onReport(report);
  }

  #breakDown(failure: "timeout" | "crash", message: string): void {
    if (this.#closing.signal.aborted) return;
    this.close();
    this.#listener.onBreakdown(failure, message);
  }
}
