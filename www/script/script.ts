import { computed, signal } from "@preact/signals";
import { describeBotKit } from "../core/wasm.ts";
import { persisted } from "../keep/persisted.ts";
import type { Session } from "../playground/session.ts";

/** The visitor's own bot: its code, and its place in the race. */
export class Script {
  /** Someone else's code, shown for review. Nothing runs it. */
  readonly proposal = signal<string>();
  readonly kit = computed(() => describeBotKit(this.#session.setup.value));
  readonly code = computed(() => this.#own.value ?? this.kit.value.starter);
  /** Null until the starter is changed, so that it follows the league until then. */
  readonly #own = persisted<string | null>("script", null, (stored) => {
    if (stored !== null && typeof stored !== "string") throw new Error("a bot's code must be text");
    return stored;
  });
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Shows foreign code for review. It neither runs nor replaces the visitor's own until they say so. */
  propose(code: string): void {
    if (code !== this.code.value) this.proposal.value = code;
  }
}
