import { computed, signal } from "@preact/signals";
import {
  type Aim,
  type Brief,
  describeSeat,
  editSeat,
  type Field,
  freshSeed,
  listPresets,
  type Pairing,
} from "../../core/wasm.ts";
import { persisted } from "../../keep/persisted.ts";
import { briefSeat, openingSeat } from "../../playground/opening.ts";
import { type Session, TUNED_SEAT } from "../../playground/session.ts";
import type { Kind } from "../run/kind.ts";

/** More of a budget is always better, so there is nothing to tune. */
const BUDGETS = ["plans", "ms"];
const LADDER_BOTS = 8;
const TUNED_PARAMS = 4;
/** The share of a tuning run's games that is played again to confirm its result. */
const CONFIRMING_SHARE = 0.3;
const CORES = navigator.hardwareConcurrency;
export const MOST_WORKERS = Math.max(CORES, 4);

/** What the next study will be. It starts from the bots, rules and map of the Watch view. */
export class Plan {
  readonly kind = signal<Kind>("compare");
  /** The challenger, and the bot that it must beat. */
  readonly pair = signal<string[]>([]);
  readonly tuned = signal("");
  readonly params = signal<string[]>([]);
  readonly opponents = signal<string[]>([]);
  /** A comparison usually ends long before its games do. */
  readonly games = signal<Record<Kind, number>>({ compare: 4000, ladder: 1000, tune: 640 });
  readonly pairing = signal<Pairing>("neighbours");
  readonly players = signal<number>();
  readonly keepsMap = signal(false);
  /** Empty for a fresh one each time. */
  readonly seed = signal("");
  /** With more than two cores, one is left to the page. */
  readonly workers = persisted("arena-workers", CORES > 2 ? CORES - 1 : CORES, checkWorkers);
  /** By game, once the visitor has changed it. */
  readonly #ladders = persisted<Record<string, string[]>>("arena-ladders", {}, checkLadders);
  readonly #session: Session;
  #botOfParams = "";

  constructor(session: Session) {
    this.#session = session;
    const watched = computed(() => JSON.stringify([this.game, session.setup.value.seats]));
    watched.subscribe(() => this.followWatch());
    computed(() => this.game).subscribe(() => ([this.opponents.value, this.players.value] = [[], undefined]));
  }

  get game(): string {
    return this.#session.setup.value.game;
  }

  get ladder(): string[] {
    return this.#ladders.value[this.game] ?? this.#openingLadder();
  }

  /** Undefined returns to the ladder that a visitor first meets. */
  set ladder(seats: string[] | undefined) {
    const { [this.game]: _, ...others } = this.#ladders.value;
    this.#ladders.value = seats ? { ...others, [this.game]: seats } : others;
  }

  get isOwnLadder(): boolean {
    return this.game in this.#ladders.value;
  }

  /** Takes the first seat's bot, to compare with its defaults or, if it is unchanged, with its opponent. */
  followWatch(): void {
    const [{ seats }, untuned] = [this.#session.setup.value, this.#session.untuned(TUNED_SEAT)];
    const own = seats[TUNED_SEAT];
    this.pair.value = [own, own === untuned ? (seats[TUNED_SEAT + 1] ?? own) : untuned];
    this.#botOfParams = "";
    this.tune(own === untuned ? this.broken : own);
  }

  /** The first seat's bot with every fault that a tuner can mend. Its defaults would leave little to find. */
  get broken(): string {
    const [game, untuned] = [this.game, this.#session.untuned(TUNED_SEAT)];
    const keys = tunable(game, untuned).map(({ param }) => param.key);
    const faults = listPresets(game, untuned).filter(({ key }) => keys.includes(key));
    return faults.reduce((seat, { key, value }) => editSeat(game, seat, key, value), untuned);
  }

  /** Sets the bot to tune. Another kind of bot has other parameters, so those are picked afresh. */
  tune(seat: string): void {
    const [fields, bot] = [tunable(this.game, seat), `${this.game} ${describeSeat(this.game, seat).bot.name}`];
    const isKept = this.params.peek().length > 0 && this.#botOfParams === bot;
    const merit = ({ param, value, default: usual }: Field) => 2 * Number(value !== usual) + Number(param.featured);
    const notable = fields.filter(merit).sort((one, other) => merit(other) - merit(one));
    const first = (notable.length > 0 ? notable : fields).slice(0, TUNED_PARAMS);
    if (!isKept) this.params.value = first.map(({ param }) => param.key);
    [this.tuned.value, this.#botOfParams] = [seat, bot];
  }

  brief(kind = this.kind.value): Brief {
    const [{ game, options, map }, games] = [this.#session.setup.value, this.games.value[kind]];
    const questions: Record<Kind, () => [string[], Aim]> = {
      compare: () => [this.pair.value, { kind: "rate", sprt: { elo0: 0, elo1: 20, error_rate: 0.05 } }],
      ladder: () => [this.ladder, { kind: "rate", pairing: this.pairing.value }],
      tune: () => [
        [this.tuned.value, ...this.opponents.value],
        { kind: "tune", params: this.params.value, confirm: Math.ceil(games * CONFIRMING_SHARE) },
      ],
    };
    const [seats, aim] = questions[kind]();
    const seed = this.seed.value.trim() || freshSeed();
    const setup = { game, seats, seed, options, map: this.keepsMap.value ? map : undefined };
    return { setup, games, aim, players: kind === "compare" ? undefined : this.players.value };
  }

  /** Every bot, those being watched, and the first of them broken in each of its instructive ways. */
  #openingLadder(): string[] {
    const [{ game, seats }, untuned] = [this.#session.setup.value, this.#session.untuned(TUNED_SEAT)];
    const broken = listPresets(game, untuned).map(({ key, value }) => editSeat(game, untuned, key, value));
    const all = [...seats, ...this.#session.catalog.bots.map(({ name }) => openingSeat(game, name)), ...broken];
    return [...new Set(all.map((seat) => briefSeat(game, seat)))].slice(0, LADDER_BOTS);
  }
}

export function tunable(game: string, seat: string): Field[] {
  const isNumber = ({ param }: Field) => param.kind === "integer" || param.kind === "real";
  return describeSeat(game, seat).fields.filter((field) => isNumber(field) && !BUDGETS.includes(field.param.key));
}

function checkWorkers(stored: unknown): number {
  if (!Number.isInteger(stored)) throw new Error("not a number of workers");
  return Math.min(Math.max(stored as number, 1), MOST_WORKERS);
}

function checkLadders(stored: unknown): Record<string, string[]> {
  const ladders = stored as Record<string, string[]>;
  for (const [game, seats] of Object.entries(ladders)) for (const seat of seats) describeSeat(game, seat);
  return ladders;
}
