import { batch, computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { Playback } from "../core/playback.ts";
import { Player } from "../core/player.ts";
import { editSeat, type GameMap, type Setup } from "../core/wasm.ts";
import { RACING } from "../core/words.ts";
import { Drafting } from "../editor/drafting.ts";
import { type Control, readControls, readHiddenLayers, readSpeed, readStart } from "./attributes.ts";
import type { Embedding } from "./embedding.ts";
import { type Source, setupOf } from "./source.ts";

/** A game in an element: it follows the attributes, and the reader's changes. */
export class Screening {
  readonly player: Player;
  readonly drafting: Drafting;
  readonly controls = signal<Control[]>([]);
  readonly isRecording: boolean;
  readonly isEditable: ReadonlySignal<boolean>;
  readonly loops: ReadonlySignal<string | undefined>;
  readonly playground: ReadonlySignal<string | undefined>;
  readonly #embedding: Embedding;
  readonly #setup?: Setup;
  /** The reader's own track. */
  #drawn?: GameMap;

  constructor(embedding: Embedding, { match, turn, setup }: Source) {
    const { engine, root, host } = embedding;
    this.#embedding = embedding;
    this.#setup = setup;
    this.player = new Player(engine, match);
    this.drafting = new Drafting(this.player, () => this.#raceDrawn(), { keys: root, fingersDraw: false });
    embedding.onRemoval(() => {
      this.drafting.close();
      this.player.destroy();
    });
    this.isRecording = !setup;
    this.loops = embedding.attribute("loop");
    this.playground = embedding.playground;
    const editable = embedding.attribute("editable");
    this.isEditable = computed(() => Boolean(editable.value) && setup?.game === RACING);

    const { playback } = this.player;
    playback.pause();
    playback.hasPlayed.value = false;
    playback.seek(host.attributes.start ? readStart(host.attributes.start) : turn);
    this.#followAttributes();
    this.#report();
  }

  setParameter(seat: number, key: string, value: string): void {
    const { seats } = this.player.game.match;
    this.player.reseat(seats.with(seat, editSeat(this.#setup?.game ?? "", seats[seat], key, value)));
  }

  edit(): void {
    this.drafting.copyRacedTrack();
    this.drafting.open();
    this.#embedding.root.focus({ preventScroll: true });
  }

  /** Plays from the start, with the reader's changes. A game that was given no seed gets another. */
  again(): void {
    if (!this.#setup) {
      this.player.playback.seek(0);
      return;
    }
    const { attributes } = this.#embedding.host;
    const setup = attributes.race ? this.#setup : setupOf(attributes);
    this.player.start({ ...setup, seats: this.player.game.match.seats, map: this.#drawn ?? setup.map });
  }

  #raceDrawn(): void {
    this.#drawn = this.drafting.raced.peek();
    batch(() => {
      this.again();
      this.drafting.close();
      this.player.playback.play();
    });
  }

  #followAttributes(): void {
    const embedding = this.#embedding;
    const { stage, playback, game, isInView } = this.player;
    const follow = (name: "layers" | "speed" | "autoplay", apply: (text?: string) => unknown) => {
      const attribute = embedding.attribute(name);
      embedding.watch(() => {
        const text = attribute.value;
        untracked(() => apply(text));
      });
    };
    embedding.watch(() => (isInView.value = embedding.isInView.value));
    embedding.watch(() => (stage.theme.value = embedding.theme.value));
    embedding.watch(() => this.isEditable.value || untracked(() => this.drafting.close()));
    follow("layers", (text) => (stage.hiddenLayers.value = readHiddenLayers(text)));
    follow("speed", (text) => (playback.speed.value = readSpeed(text)));
    follow("autoplay", (isOn) => isOn && Playback.isMotionWelcome() && playback.play());

    const setup = this.#setup;
    if (!setup) return;
    const controls = embedding.attribute("controls");
    // As one string, which changes far less often than the match.
    const lineup = computed(() => game.match.seats.join("\n"));
    embedding.watch(() => (this.controls.value = readControls(controls.value, setup.game, lineup.value.split("\n"))));
  }

  #report(): void {
    const embedding = this.#embedding;
    const { playback, game, outcome } = this.player;
    const isAtEnd = computed(() => outcome.value !== undefined);
    embedding.watch(() => embedding.host.reportTurn(playback.turn.value));
    embedding.watch(() => {
      const result = isAtEnd.value && outcome.peek();
      if (result) embedding.host.reportEnd(result);
    });
    embedding.watch(() => {
      if (game.failure.value) throw new Error(game.failure.value);
    });
  }
}
