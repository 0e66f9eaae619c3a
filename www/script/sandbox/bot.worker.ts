// Plays one race with a visitor's bot, among the globals that CodinGame gives it.
import { HostedMatch, initSync } from "../../core/wasm.ts";
import { Host } from "./host.ts";
import { format } from "./log.ts";
import type { Order } from "./protocol.ts";
import { linesOf, run } from "./source.ts";

/** Deep enough to compare how deep two loops are. */
const STACK_FRAMES = 100;

function play({ data: { engine, order }, ports: [port] }: MessageEvent<{ engine: ArrayBuffer; order: Order }>): void {
  initSync({ module: engine });
  const host = new Host(HostedMatch.resume(order.snapshot, order.recalls), order, port.postMessage.bind(port));
  const lastLine = order.code.split("\n").length;
  const crash = (event: Event, thrown: unknown, line?: number) => {
    event.preventDefault();
    const message = thrown instanceof Error ? String(thrown) : `It threw ${format([thrown])}`;
    host.fail("crash", message, linesOf(thrown)[0] ?? (line ? Math.min(line, lastLine) : undefined));
  };
  // Only an uncaught error tells the line of a syntax error, or of a thrown string.
  addEventListener("error", (event) => crash(event, event.error ?? event.message, event.lineno));
  addEventListener("unhandledrejection", (event) => crash(event, event.reason));
  // Two timers, so that the promises of an async bot run, and a rejection is reported, before this.
  const later = setTimeout.bind(self);
  later(() => later(() => host.fail("crash", "The program ended. A bot reads and answers in an endless loop."), 20));

  furnish(host);
  run(order.code, (line) => host.checkLoop(line));
}

function furnish(host: Host): void {
  const print = (...values: unknown[]) => host.print(format(values));
  const printErr = (...values: unknown[]) => host.log(format(values));
  Object.assign(console, { log: print, info: print, debug: print, error: printErr, warn: printErr });
  Object.assign(Error, { stackTraceLimit: STACK_FRAMES });
  Object.assign(self, { readline: () => host.readLine(), print, printErr });
  // With these a bot could flood the frame, or leave work behind that nothing times.
  Object.assign(self, { postMessage: undefined, Worker: undefined });
}

addEventListener("message", play, { once: true });
