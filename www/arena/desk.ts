import { signal } from "@preact/signals";
import type { Session } from "../playground/session.ts";
import { isArenaBusy } from "./arena-view.tsx";
import { Plan } from "./plan/plan.ts";
import { Arena } from "./run/arena.ts";
import type { Kind } from "./run/kind.ts";

/** All that the Arena view works with. It outlasts the view, so games go on while a replay is watched. */
export class Desk {
  readonly plan: Plan;
  readonly arena: Arena;
  /** Whose games are listed. It is still there after one of them has been watched. */
  readonly listing = signal<{ study: string; bots: [number, number]; page: number }>();

  constructor(readonly session: Session) {
    this.plan = new Plan(session);
    this.arena = new Arena({
      engine: session.engine,
      workers: () => this.plan.workers.value,
      tell: (text) => (session.notice.value = { text, isProblem: false }),
    });
    this.arena.run.subscribe((run) => (isArenaBusy.value = Boolean(run)));
    this.attempt((arena) => arena.restore());
  }

  /** Does something to the arena. A refusal becomes a notice. */
  attempt(action: (arena: Arena) => Promise<unknown>): void {
    void this.session.attempt(() => action(this.arena));
  }

  start(kind: Kind): void {
    this.plan.kind.value = kind;
    this.session.notice.value = undefined;
    this.attempt((arena) => arena.start(this.plan.brief(kind)));
  }
}
