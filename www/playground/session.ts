import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { Arranging } from "../arrange/arranging.ts";
import { Branching } from "../branch/branching.ts";
import { messageOf } from "../core/errors.ts";
import { Player } from "../core/player.ts";
import {
  describeSeat,
  editSeat,
  freshSeed,
  type GameMap,
  type GameSummary,
  generateMap,
  type LiveMatch,
  type Setup,
  seatsFor,
} from "../core/wasm.ts";
import { RACING, type Words, wordsOf } from "../core/words.ts";
import { Driving } from "../drive/driving.ts";
import { Drafting } from "../editor/drafting.ts";
import { keepDraft } from "../editor/saved-draft.ts";
import type { Choices, SavedChoices } from "../keep/choices.ts";
import { Locker } from "../keep/locker.ts";
import { persisted } from "../keep/persisted.ts";
import { Script } from "../script/script.ts";
import { Library } from "../tracks/library.ts";
import { checkChanges, TimeTrial } from "../trial/time-trial.ts";
import { briefSeat, fillSeats, openingSeat, setupOf } from "./opening.ts";

/** The seat that the first screen tunes. */
export const TUNED_SEAT = 0;
/** The choice of track that stands for the one drawn here. */
export const OWN_TRACK = "own";
/** And for one that came in a link or was kept. Every other choice is one of the game's kinds of map. */
export const SHARED_TRACK = "shared";

/** What the visitor has chosen. A method that refuses its input throws, and changes nothing. */
export class Session {
  /** The id of the game that is shown. */
  readonly game = computed(() => this.setup.value.game);
  readonly track: Signal<string>;
  readonly sharedMap = signal<GameMap>();
  /** With the seats as they are now, which may not be as the race began. */
  readonly setup: Signal<Setup>;
  /** Which of the playground's views is shown. */
  readonly view = signal("race");
  /** Whether the match is one to study, such as a replay or a branch, which no next race replaces unasked. */
  readonly isHeld = signal(false);
  /** Whether the match is a recording, which a change of bot or parameter leaves alone. */
  readonly isRecording = signal(false);
  readonly notice = signal<{ text: string; isProblem: boolean }>();
  readonly player: Player;
  readonly drafting: Drafting;
  readonly arranging: Arranging;
  readonly library = new Library();
  readonly branching: Branching;
  readonly driving: Driving;
  readonly trial: TimeTrial;
  readonly script: Script;
  readonly #lockers = new Map<string, Locker>();

  constructor(
    readonly engine: WebAssembly.Module,
    game: string,
  ) {
    const choices = this.#lockerOf(game).choices.own.value;
    this.track = signal(choices.track);
    this.setup = signal(setupOf(game, choices, freshSeed()));
    this.player = new Player(engine, this.setup.value);
    this.drafting = new Drafting(this.player, () => this.pickTrack(OWN_TRACK));
    this.arranging = new Arranging(this, () => this.pickTrack(OWN_TRACK));
    this.trial = new TimeTrial(engine, persisted("trial", {}, checkChanges));
    // What another tab chooses shows in the controls at once, and in the next game.
    effect(() => {
      const { own, isVisiting } = this.choices;
      const choices = own.value;
      untracked(() => isVisiting.value || this.#adopt(choices));
    });
    keepDraft(this.drafting);
    this.branching = new Branching(this, engine);
    this.driving = new Driving(this);
    this.script = new Script(this);
  }

  get locker(): Locker {
    return this.#lockerOf(this.game.value);
  }

  get catalog(): GameSummary {
    return this.locker.catalog;
  }

  get choices(): SavedChoices {
    return this.locker.choices;
  }

  get words(): Words {
    return wordsOf(this.game.value);
  }

  get isRacing(): boolean {
    return this.game.value === RACING;
  }

  /** The visitor's own map, as it was when last sent to play. */
  get ownMap(): Signal<GameMap | undefined> {
    return this.isRacing ? this.drafting.raced : this.arranging.played;
  }

  show(view: string): void {
    batch(() => {
      this.#closeEditors();
      this.view.value = view;
    });
  }

  /** Starts another game, as the visitor left it. */
  pickGame(game: string): void {
    batch(() => {
      this.#enter(game);
      this.nextRace();
      this.player.playback.play();
    });
  }

  /** Shows a match that was made elsewhere, and takes it over. The visitor's own choices wait for the next race. */
  hold(match: LiveMatch, { turn = 0, isRecording = false } = {}): void {
    batch(() => {
      this.#enter(match.gameId);
      this.player.show(match, turn);
      this.isHeld.value = true;
      this.isRecording.value = isRecording;
      this.#closeEditors();
    });
  }

  /** Puts the setup of a link or a replay in the controls, and leaves the visitor's saved choices alone. */
  visit(setup: Setup): void {
    const { game, options = {}, seed } = setup;
    const seats = setup.seats.map((seat) => briefSeat(game, seat));
    const draws = (kind: string) => JSON.stringify(generateMap(setup, kind)) === JSON.stringify(setup.map);
    const kind = this.#lockerOf(game).catalog.mapKinds.findLast(draws);
    const track = kind ? { track: kind } : { track: SHARED_TRACK, map: setup.map ?? undefined };
    batch(() => {
      this.#enter(game);
      this.choices.isVisiting.value = true;
      this.#adopt({ seats, options, ...track }, seed);
    });
  }

  leaveVisit(): void {
    this.choices.goBack();
    this.#adopt(this.choices.own.value);
  }

  keepVisit(): void {
    this.#save();
    this.choices.forgetWayBack();
  }

  /** Does something whose refusal has nowhere else to be shown. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.notice.value = { text: messageOf(error), isProblem: true };
    }
  }

  nextRace(): void {
    this.#start({ seed: freshSeed() });
  }

  pickTrack(track: string): void {
    this.#start({ seed: freshSeed() }, track);
    this.#save();
    this.player.playback.play();
  }

  /** Keeps a map just as it is, for every seed: by default, the one on screen. */
  fixTrack(map = this.player.game.match.setup().map): void {
    batch(() => {
      this.sharedMap.value = map;
      this.track.value = SHARED_TRACK;
      this.setup.value = this.#onMap(this.setup.value, SHARED_TRACK);
    });
    this.#save();
  }

  setSeed(seed: string): void {
    this.#start({ seed });
  }

  setOption(key: string, value: string): void {
    this.#changeRules({ options: { ...this.setup.value.options, [key]: value } });
  }

  setSeatCount(count: number): void {
    this.#changeRules({ seats: fillSeats(this.setup.value.seats, count) });
  }

  pickBot(seat: number, bot: string): void {
    const [{ game, seats }, { benched }] = [this.setup.value, this.locker];
    benched.set(`${seat} ${describeSeat(game, seats[seat]).bot.name}`, seats[seat]);
    this.#reseat(seat, benched.get(`${seat} ${bot}`) ?? openingSeat(game, bot));
  }

  setParameter(seat: number, key: string, value: string): void {
    this.#reseat(seat, editSeat(this.game.value, this.setup.value.seats[seat], key, value));
  }

  /** The seat's bot as a visitor first meets it. */
  untuned(seat: number): string {
    const { game, seats } = this.setup.value;
    return openingSeat(game, describeSeat(game, seats[seat]).bot.name);
  }

  resetSeat(seat: number): void {
    this.#reseat(seat, this.untuned(seat));
  }

  #reseat(seat: number, to: string): void {
    if (to === this.setup.value.seats[seat] && to === this.player.game.match.seats[seat]) return;
    const seats = this.setup.value.seats.with(seat, to);
    batch(() => {
      // The rest of a recording is not ours to play again.
      if (!this.isRecording.value) {
        this.branching.beforeReseat();
        this.player.reseat(this.script.seated(this.player.game.match.seats.with(seat, to)));
      }
      this.setup.value = { ...this.setup.value, seats };
    });
    this.#save();
  }

  #lockerOf(game: string): Locker {
    const locker = this.#lockers.get(game) ?? untracked(() => new Locker(game));
    this.#lockers.set(game, locker);
    return locker;
  }

  /** Puts a game's choices in the controls. Call it in a batch that also shows a match of that game. */
  #enter(game: string): void {
    if (game === this.game.value) return;
    this.script.leave();
    this.#closeEditors();
    this.sharedMap.value = this.arranging.played.value = undefined;
    const { own, isVisiting } = this.#lockerOf(game).choices;
    isVisiting.value = false;
    this.setup.value = setupOf(game, own.value, freshSeed());
    this.#adopt(own.value);
  }

  #closeEditors(): void {
    this.drafting.close();
    this.arranging.close();
  }

  /** A change that bears on how maps are drawn would not show on a fixed one, so that gives way. */
  #changeRules(changes: Partial<Setup>): void {
    const [setup, { mapKinds }] = [this.setup.value, this.catalog];
    const drawn = (rules: Setup) => JSON.stringify(generateMap(rules, mapKinds[0]));
    const givesWay = !mapKinds.includes(this.track.value) && drawn(setup) !== drawn({ ...setup, ...changes });
    this.#start(changes, givesWay ? mapKinds[0] : this.track.value);
    this.#save();
  }

  /** The map of a track that no seed draws. */
  #fixedMap(track: string): Signal<GameMap | undefined> | undefined {
    return { [OWN_TRACK]: this.ownMap, [SHARED_TRACK]: this.sharedMap }[track];
  }

  #save(): void {
    const [{ seats, options = {} }, track] = [this.setup.value, this.track.value];
    this.choices.save({ seats, options, track, map: this.#fixedMap(track)?.value });
  }

  /** Puts choices in the controls, and leaves the race that is running alone. */
  #adopt(choices: Choices, seed = this.setup.value.seed ?? freshSeed()): void {
    const fixedMap = this.#fixedMap(choices.track);
    batch(() => {
      if (fixedMap) fixedMap.value = choices.map;
      this.setup.value = setupOf(this.game.value, choices, seed);
      this.track.value = choices.track;
    });
  }

  /** A fixed map has its own number of seats. */
  #onMap(rules: Setup, track: string): Setup {
    const setup = { ...rules, map: this.#fixedMap(track)?.value ?? generateMap(rules, track) };
    return { ...setup, seats: fillSeats(setup.seats, seatsFor(setup)) };
  }

  #start(changes: Partial<Setup>, track = this.track.value): void {
    const setup = this.#onMap({ ...this.setup.value, ...changes }, track);
    batch(() => {
      this.player.start({ ...setup, seats: this.script.seated(setup.seats) });
      this.isHeld.value = this.isRecording.value = false;
      this.setup.value = setup;
      this.track.value = track;
      this.#closeEditors();
    });
  }
}
