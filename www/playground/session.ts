import { batch, type Signal, signal } from "@preact/signals";
import { Branching } from "../branch/branching.ts";
import { messageOf } from "../core/errors.ts";
import { Player } from "../core/player.ts";
import {
  describeGame,
  describeSeat,
  editSeat,
  freshSeed,
  type GameMap,
  generateMap,
  type LiveMatch,
  type Setup,
} from "../core/wasm.ts";
import { Driving } from "../drive/driving.ts";
import { Drafting } from "../editor/drafting.ts";
import { keepDraft } from "../editor/saved-draft.ts";
import { type Choices, SavedChoices } from "../keep/choices.ts";
import { persisted } from "../keep/persisted.ts";
import { Script } from "../script/script.ts";
import { Library } from "../tracks/library.ts";
import { checkChanges, TimeTrial } from "../trial/time-trial.ts";
import { briefSeat, checkChoices, GAME, openingChoices, openingSeat, setupOf } from "./opening.ts";

/** The seat that the first screen tunes. */
export const TUNED_SEAT = 0;
/** The choice of track that stands for the one drawn here. */
export const OWN_TRACK = "own";
/** And for one that came in a link or was kept. Every other choice is one of the game's kinds of map. */
export const SHARED_TRACK = "shared";

/** What the visitor has chosen. A method that refuses its input throws, and changes nothing. */
export class Session {
  readonly catalog = describeGame(GAME);
  readonly choices = new SavedChoices(openingChoices(), checkChoices);
  readonly track = signal(this.choices.own.value.track);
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
  readonly library = new Library();
  readonly branching: Branching;
  readonly driving: Driving;
  readonly trial: TimeTrial;
  readonly script: Script;
  /** By seat and then by bot, so that trying another bot loses no tuning. */
  readonly #benched = this.choices.own.value.seats.map(() => new Map<string, string>());

  constructor(readonly engine: WebAssembly.Module) {
    this.setup = signal(setupOf(this.choices.own.value, freshSeed()));
    this.player = new Player(engine, this.setup.value);
    this.drafting = new Drafting(this.player, () => this.pickTrack(OWN_TRACK));
    this.trial = new TimeTrial(engine, persisted("trial", {}, checkChanges));
    // What another tab chooses shows in the controls at once, and in the next race.
    this.choices.own.subscribe((own) => this.choices.isVisiting.value || this.#adopt(own));
    keepDraft(this.drafting);
    this.branching = new Branching(this, engine);
    this.driving = new Driving(this);
    this.script = new Script(this);
  }

  show(view: string): void {
    batch(() => {
      this.drafting.close();
      this.view.value = view;
    });
  }

  /** Shows a match that was made elsewhere, and takes it over. The visitor's own choices wait for the next race. */
  hold(match: LiveMatch, { turn = 0, isRecording = false } = {}): void {
    batch(() => {
      this.player.show(match, turn);
      this.isHeld.value = true;
      this.isRecording.value = isRecording;
      this.drafting.close();
    });
  }

  /** Puts the setup of a link or a replay in the controls, and leaves the visitor's saved choices alone. */
  visit(setup: Setup): void {
    const draws = (kind: string) => JSON.stringify(generateMap(setup, kind)) === JSON.stringify(setup.map);
    const kind = this.catalog.mapKinds.findLast(draws);
    const track = kind ? { track: kind } : { track: SHARED_TRACK, map: setup.map ?? undefined };
    batch(() => {
      this.choices.isVisiting.value = true;
      this.#adopt({ seats: setup.seats.map(briefSeat), options: setup.options ?? {}, ...track }, setup.seed);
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

  /** Keeps the track on screen, just as it is, for every seed. */
  fixTrack(): void {
    batch(() => {
      this.sharedMap.value = this.player.game.match.setup().map;
      this.track.value = SHARED_TRACK;
    });
    this.#save();
  }

  setSeed(seed: string): void {
    this.#start({ seed });
  }

  setOption(key: string, value: string): void {
    this.#start({ options: { ...this.setup.value.options, [key]: value } });
    this.#save();
  }

  pickBot(seat: number, bot: string): void {
    const leaving = this.setup.value.seats[seat];
    this.#benched[seat].set(describeSeat(GAME, leaving).bot.name, leaving);
    this.#reseat(seat, this.#benched[seat].get(bot) ?? openingSeat(bot));
  }

  setParameter(seat: number, key: string, value: string): void {
    this.#reseat(seat, editSeat(GAME, this.setup.value.seats[seat], key, value));
  }

  /** The seat's bot as a visitor first meets it. */
  untuned(seat: number): string {
    return openingSeat(describeSeat(GAME, this.setup.value.seats[seat]).bot.name);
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

  /** The map of a track that no seed draws. */
  #fixedMap(track: string): Signal<GameMap | undefined> | undefined {
    return { [OWN_TRACK]: this.drafting.raced, [SHARED_TRACK]: this.sharedMap }[track];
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
      this.setup.value = setupOf(choices, seed);
      this.track.value = choices.track;
    });
  }

  #start(changes: Partial<Setup>, track = this.track.value): void {
    const setup = { ...this.setup.value, ...changes };
    setup.map = this.#fixedMap(track)?.value ?? generateMap(setup, track);
    batch(() => {
      this.player.start({ ...setup, seats: this.script.seated(setup.seats) });
      this.isHeld.value = this.isRecording.value = false;
      this.setup.value = setup;
      this.track.value = track;
      this.drafting.close();
    });
  }
}
