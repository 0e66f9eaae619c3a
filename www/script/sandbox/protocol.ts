// What the page and the sandbox tell each other.
import type { GuestMove } from "../../core/wasm.ts";

/** Of all that a bot has printed and the referee has not yet taken. */
export const MAX_OUTPUT_LENGTH = 65_536;
/** Of one turn's log. */
export const MAX_LOG_BYTES = 4096;
export const MAX_FAULT_LENGTH = 500;
const MAX_INPUT_LENGTH = 65_536;
const FAILURES: unknown[] = [undefined, "timeout", "crash", "overflow"];

/** A race for the sandbox to play. */
export interface Order {
  code: string;
  /** From `LiveMatch.snapshot`. */
  snapshot: string;
  /** See `HostedMatch.resume`. */
  recalls: boolean;
  seat: number;
  /** The time limit after the first turn. */
  turnMs: number;
}

/** Why a bot lost by its own doing. Lines count from 1. */
export interface Fault {
  message: string;
  line?: number;
}

/** A move, and the input that it answers. */
export interface Played {
  input: string;
  move: GuestMove;
}

export type Report =
  { kind: "thinking" } | ({ kind: "played"; turn: number } & Played) | { kind: "ended"; fault?: Fault };

/** Copies what is expected out of a message from the sandbox, where a bot may have changed anything. Or throws. */
export function readReport(data: unknown): Report {
  const { kind, turn, input, move, fault } = Object(data);
  if (kind === "thinking") return { kind };
  if (kind === "ended") return { kind, fault: fault === undefined ? undefined : readFault(fault) };
  insist(kind === "played" && Number.isSafeInteger(turn));
  return { kind, turn, input: readText(input, MAX_INPUT_LENGTH), move: readMove(move) };
}

function readMove(data: unknown): GuestMove {
  const { answer, failure, log, ms } = Object(data);
  insist(FAILURES.includes(failure) && Number.isFinite(ms) && ms >= 0);
  return { answer: readText(answer, MAX_OUTPUT_LENGTH), failure, log: readText(log, MAX_LOG_BYTES), ms };
}

function readFault(data: unknown): Fault {
  const { message, line } = Object(data);
  insist(line === undefined || (Number.isSafeInteger(line) && line >= 1));
  return { message: readText(message, MAX_FAULT_LENGTH), line };
}

function readText(data: unknown, longest: number): string {
  insist(typeof data === "string" && data.length <= longest);
  return data;
}

function insist(isSound: boolean): asserts isSound {
  if (!isSound) throw new Error("the sandbox sent a message that it should not");
}
