import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { bindDrag, type Drag, type Place } from "../core/drag.ts";
import { LiveGame } from "../core/live-game.ts";
import { type Edit, type Frame, type Grip, LiveMatch } from "../core/wasm.ts";
import { openReplays } from "../open/open.ts";
import type { Session } from "../playground/session.ts";

/** Every game has this bot. It takes over the seats of a recording whose players are not here. */
export const STAND_IN = "rookie";

/** What a branch left behind. */
interface Origin {
  /** It plays on with bots of its own, if it had not ended. */
  ghost: LiveGame;
  /** The first turn that may differ. */
  turn: number;
  /** The seats that the stand-in took over. */
  standIns: number[];
  /** The match that this is the origin of. */
  branch: LiveMatch;
  /** The session as it was. */
  was: { seats: string[]; isHeld: boolean; isRecording: boolean };
}

/** Changing the past of a match. However often a branch is changed again, its origin is the first match. */
export class Branching {
  readonly origin = signal<Origin>();
  /** Whether the pieces have handles. Playing on puts them away. */
  readonly isOpen = signal(false);
  readonly selected = signal(0);
  /** The turn that can be changed now. */
  readonly turn = computed(() => {
    const { playback, outcome } = this.#session.player;
    return this.isOpen.value && !playback.isMoving && !outcome.value ? playback.turn.value : undefined;
  });
  readonly #session: Session;
  readonly #engine: WebAssembly.Module;
  /** The latest turn of this match that has been shown. Later ones were only computed ahead. */
  #furthest = 0;

  constructor(session: Session, engine: WebAssembly.Module) {
    this.#session = session;
    this.#engine = engine;
    const { player } = session;
    const match = computed(() => player.game.match);
    const isAway = computed(
      () => player.playback.playing.value || !player.isWatched.value || session.view.value !== "race",
    );
    match.subscribe(() => this.#forget());
    isAway.subscribe((away) => away && this.close());
    effect(() => {
      match.value;
      this.#furthest = Math.max(this.#furthest, player.playback.turn.value);
    });
    effect(() => (this.isOpen.value ? this.#takePointer() : undefined));
    effect(() => {
      const ghost = this.origin.value?.ghost;
      ghost?.want(ghost.match.turns, player.isWatched.value ? player.playback.upcoming[1] : -1);
    });
    player.addOverlay((frame, shown, time) => this.#draw(frame, shown, time));
  }

  /** Pauses, and offers the handles. */
  open(): void {
    const { playback } = this.#session.player;
    batch(() => {
      playback.pause();
      if (this.#session.isRecording.value) this.#fork(Math.ceil(playback.time.value));
      this.isOpen.value = true;
    });
  }

  close(): void {
    this.isOpen.value = false;
  }

  /** Moves a piece on the turn shown. A refused edit throws. */
  edit(edit: Edit): void {
    const turn = this.turn.value;
    if (turn === undefined) return;
    batch(() => {
      this.#fork(turn);
      // A refused edit has gone back to its turn all the same, which the bots must hear of.
      this.#session.player.game.reseat(turn, this.#session.player.game.match.seats);
      this.#session.player.game.rewrite(turn, (match) => match.edit(turn, edit));
    });
  }

  /** Call before a seat changes at the playhead. If that undoes turns that were shown, they become the original. */
  beforeReseat(): void {
    const { playback, outcome } = this.#session.player;
    const turn = Math.ceil(playback.time.value);
    if (!outcome.value && (this.isOpen.value || turn < this.#furthest)) this.#fork(turn);
  }

  /** Drops the branch, and shows the original where they parted. */
  backToOriginal(): void {
    const origin = this.origin.value;
    if (!origin) return;
    const session = this.#session;
    const { seats, isHeld, isRecording } = origin.was;
    const original = copyOf(origin.ghost.match, isRecording);
    const source = openReplays.get(origin.branch);
    if (source) openReplays.set(original, source);
    batch(() => {
      session.hold(original, { turn: origin.turn, isRecording });
      session.isHeld.value = isHeld;
      if (!isRecording) session.setup.value = { ...session.setup.value, seats };
      else if (session.choices.isVisiting.value) session.leaveVisit();
    });
    this.#furthest = original.turns;
  }

  #fork(turn: number): void {
    const origin = this.origin.value;
    if (origin && origin.turn <= turn) return;
    this.origin.value = origin ? { ...origin, turn } : this.#leaveOriginal(turn);
  }

  #leaveOriginal(turn: number): Origin {
    const { player, setup, isHeld, isRecording } = this.#session;
    const branch = player.game.match;
    const was = { seats: setup.value.seats, isHeld: isHeld.value, isRecording: isRecording.value };
    const ghost = new LiveGame(this.#engine, copyOf(branch, was.isRecording));
    const standIns = was.isRecording ? this.#seatBots(turn) : [];
    isHeld.value = true;
    isRecording.value = false;
    return { ghost, turn, standIns, branch, was };
  }

  /** Has built-in bots play every seat from a turn on, puts them in the controls, and returns the seats that had none. */
  #seatBots(turn: number): number[] {
    const { game } = this.#session.player;
    const bots = game.match.botsAsked(turn);
    const seats = game.match.seatsAt(turn).map((text, seat) => (bots.includes(seat) ? text : STAND_IN));
    game.reseat(turn, seats);
    this.#session.visit({ ...game.match.setup(), seats });
    return [...seats.keys()].filter((seat) => !bots.includes(seat));
  }

  #forget(): void {
    const origin = this.origin.value;
    this.#furthest = 0;
    batch(() => {
      this.origin.value = undefined;
      this.isOpen.value = false;
      this.selected.value = 0;
    });
    origin?.ghost.destroy();
  }

  #draw(frame: Frame, match: LiveMatch, time: number): void {
    const origin = this.origin.value;
    if (origin?.branch === match && time >= origin.turn) {
      const { ghost } = origin;
      // A moving playhead causes a frame anyway.
      const original = this.#session.player.playback.isMoving ? untracked(() => ghost.match) : ghost.match;
      if (time <= original.turns + 1) frame.addGhost(original, time);
    }
    if (time === this.turn.value) frame.addHandles(match, time, this.selected.value);
  }

  #takePointer(): () => void {
    const { stage, game } = this.#session.player;
    const listeners = new AbortController();
    let grip: Grip | undefined;
    const gripAt = (place: Place, slop: number) =>
      this.turn.value === undefined
        ? undefined
        : game.match.gripAt(this.turn.value, stage.toField(place), stage.toFieldLength(slop));
    const drag: Drag = {
      takes: (place, slop) => Boolean(gripAt(place, slop)),
      press: (place, slop) => {
        grip = gripAt(place, slop);
        this.selected.value = grip?.piece ?? 0;
        // A camera that followed the piece would run away with the pointer.
        stage.pan(place, place);
      },
      move: (place) => {
        const [held, turn] = [grip, this.turn.value];
        if (!held || turn === undefined) return;
        void this.#session.attempt(() => this.edit(game.match.dragged(turn, held, stage.toField(place))));
      },
      cursor: (place, slop) => (gripAt(place, slop) ? "grab" : ""),
    };
    bindDrag(stage.canvas, drag, listeners.signal);
    return () => listeners.abort();
  }
}

function copyOf(match: LiveMatch, isRecording: boolean): LiveMatch {
  const copy = LiveMatch.fromReplay(match.toReplay());
  // A replay lacks a change of seat that has yet to play a turn.
  if (!isRecording) copy.reseat(copy.turns, match.seats);
  return copy;
}
