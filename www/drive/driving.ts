import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Cockpit, freshSeed, LiveMatch } from "../core/wasm.ts";
import type { Session } from "../playground/session.ts";
import { Hands } from "./hands.ts";

export const DRIVE_VIEW = "drive";

const SEAT = 0;
const COUNTDOWN = { from: 3, stepMs: 600 };
/** A move is handed in this long before it is needed, on top of the opponent's thinking: about two frames. */
const SPARE_SECONDS = 0.035;

/** The visitor in the first seat, against the bot in the second. */
export class Driving {
  readonly hands = new Hands();
  /** The speed of playback while driving. */
  readonly pace = signal(0.5);
  /** Counts down to 0, the start. */
  readonly countdown = signal(0);
  readonly #race = signal<{ match: LiveMatch; cockpit: Cockpit }>();
  /** Whether a race has been started here and is not over. */
  readonly isUnderWay = computed(() => Boolean(this.#race.value) && !this.#session.player.outcome.value);
  readonly isFinished = computed(() => Boolean(this.#race.value) && !this.isUnderWay.value);
  /** Whether the hands are on the controls. */
  readonly isLive = computed(
    () => this.isUnderWay.value && (this.countdown.value > 0 || this.#session.player.playback.playing.value),
  );
  readonly canBoost = signal(true);
  readonly canShield = signal(true);
  readonly #session: Session;
  /** When the last move was handed in, and how long the turn before then took to come back. */
  #timing = { offeredAt: 0, seconds: 0 };

  constructor(session: Session) {
    this.#session = session;
    const { player } = session;
    const isShown = computed(() => session.isRacing && session.view.value === DRIVE_VIEW && !player.interlude.value);
    const match = computed(() => player.game.match);
    const turns = computed(() => player.game.match.turns);
    effect(() => (isShown.value ? untracked(() => this.#enter()) : undefined));
    match.subscribe((shown) => shown !== this.#race.value?.match && this.#dropRace());
    turns.subscribe(() => (this.#timing.seconds = (performance.now() - this.#timing.offeredAt) / 1000));
    effect(() => (this.isLive.value ? this.#takeHands() : undefined));
    effect(() => (this.countdown.value > 0 && player.isWatched.value ? this.#tick() : undefined));
    effect(() => this.#offerIfDue());
    effect(() => {
      if (isShown.value && this.#race.value) player.playback.speed.value = this.pace.value;
    });
    player.addOverlay((frame, shown) => this.#race.value?.match === shown && this.#race.value.cockpit.mark(frame));
  }

  /** Lines up on the track that was last chosen, and counts down. */
  start(): void {
    this.#lineUp();
    this.resume();
  }

  pause(): void {
    this.countdown.value = 0;
    this.#session.player.playback.pause();
  }

  resume(): void {
    this.countdown.value = COUNTDOWN.from;
  }

  #lineUp(): void {
    const session = this.#session;
    const setup = session.setup.value;
    const match = new LiveMatch({ ...setup, seed: freshSeed(), seats: setup.seats.with(SEAT, "guest:You") });
    const cockpit = new Cockpit(match);
    batch(() => {
      this.#dropRace();
      session.player.playback.pause();
      session.hold(match);
      this.#race.value = { match, cockpit };
      this.canBoost.value = true;
      this.canShield.value = cockpit.canShield;
    });
  }

  /** The race that was being watched waits, until the visitor starts one. On leaving, a bot takes the wheel. */
  #enter(): () => void {
    const { player, setup } = this.#session;
    const { playback, game } = player;
    const [speed, wasPlaying] = [playback.speed.value, playback.playing.value];
    playback.pause();
    return () => {
      if (this.#race.value?.match === game.match) game.reseat(game.match.turns, setup.value.seats);
      this.#dropRace();
      playback.speed.value = speed;
      if (wasPlaying) playback.play();
    };
  }

  #dropRace(): void {
    const race = this.#race.value;
    this.#race.value = undefined;
    this.countdown.value = 0;
    race?.cockpit.free();
  }

  #takeHands(): () => void {
    const listeners = new AbortController();
    this.hands.bind(this.#session.player.stage, listeners.signal);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.pause(), listeners);
    return () => listeners.abort();
  }

  #tick(): () => void {
    const step = () => --this.countdown.value === 0 && this.#session.player.playback.play();
    const timer = setTimeout(() => batch(step), COUNTDOWN.stepMs);
    return () => clearTimeout(timer);
  }

  /** Reads the hands at the last moment that lets the next turn arrive before the playhead does. */
  #offerIfDue(): void {
    const race = this.#race.value;
    const { playback, game, stage } = this.#session.player;
    if (!race || this.countdown.value > 0 || !playback.playing.value || game.match !== race.match) return;
    const lead = (this.#timing.seconds + SPARE_SECONDS) * playback.turnsASecond;
    const isDue = playback.time.value >= game.match.turns - Math.min(lead, 1);
    if (!isDue || !game.match.guestsAwaited().includes(SEAT)) return;
    this.#timing.offeredAt = performance.now();
    const controls = this.hands.take(stage);
    game.extend((match) => race.cockpit.drive(match, controls));
    this.canBoost.value = race.cockpit.canBoost;
  }
}
