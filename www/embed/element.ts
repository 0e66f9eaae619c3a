// `<pitlane-player>`. This is all that a page downloads until one of them comes near the screen.
import type { Result } from "../api/result.ts";
import { messageOf } from "../core/errors.ts";
import { type Attributes, type Handle, type Host, LIVE, type Mount, STARTING } from "./contract.ts";
import { createPlaceholder } from "./placeholder.ts";

export type { Result };

/** The playground's address from this script's, in the site's own copy of it. */
declare const PLAYGROUND: string | null;

const SWITCHES: string[] = ["autoplay", "loop", "editable"];
/** How near the screen an element is when it starts to download. */
const HEAD_START = "400px";

export interface PitlaneEvents extends Omit<HTMLElementEventMap, "error"> {
  /** The playhead is on another turn. */
  turn: CustomEvent<{ turn: number }>;
  /** The playhead has reached the end. */
  end: CustomEvent<Result>;
  /** It cannot run, and shows this message in its place. */
  error: CustomEvent<{ message: string }>;
}

// A server that renders a page may import this too.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

export class PitlanePlayer extends Base {
  static readonly observedAttributes: string[] = [...STARTING, ...LIVE];

  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #placeholder = createPlaceholder(this.#shadow);
  readonly #approach = new IntersectionObserver((entries) => this.#onApproach(entries), { rootMargin: HEAD_START });
  readonly #view = new IntersectionObserver((entries) => this.#onView(entries));
  #isNear = false;
  #isInView = false;
  #turn = 0;
  /** What is shown, or on its way. */
  #showing?: { host: Host; stop: () => void; handle?: Handle };
  /** Kept from the calls of the methods, for whatever is shown next. */
  #orders: { playing?: boolean; turn?: number } = {};
  #isUpdateDue = false;

  /** How many whole turns have been shown. */
  get turn(): number {
    return this.#turn;
  }

  /** Plays, whenever it is in view. */
  play(): void {
    this.#orders.playing = true;
    this.#showing?.handle?.play?.();
  }

  /** Pauses at the end of the turn under way. */
  pause(): void {
    this.#orders.playing = false;
    this.#showing?.handle?.pause?.();
  }

  /** Goes to when so many turns had been played, or to the end if that comes first. The bots think up to there. */
  seek(turn: number): void {
    if (!(turn >= 0)) throw new RangeError(`seek takes a turn from 0, not ${turn}`);
    const whole = Math.floor(Math.min(turn, 2 ** 30));
    if (this.#showing?.handle) this.#showing.handle.seek?.(whole);
    else this.#orders.turn = whole;
  }

  connectedCallback(): void {
    this.#approach.observe(this);
    this.#view.observe(this);
    this.#update();
  }

  disconnectedCallback(): void {
    this.#approach.disconnect();
    this.#view.disconnect();
    this.#isNear = this.#isInView = false;
    this.#showing?.stop();
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (before === now || this.#isUpdateDue) return;
    // Attributes that are set together may make sense only together.
    this.#isUpdateDue = true;
    queueMicrotask(() => {
      this.#isUpdateDue = false;
      this.#update();
    });
  }

  #onApproach(entries: IntersectionObserverEntry[]): void {
    if (this.#isNear || !entries.some((entry) => entry.isIntersecting)) return;
    this.#isNear = true;
    this.#update();
  }

  #onView(entries: IntersectionObserverEntry[]): void {
    this.#isInView = entries[entries.length - 1].isIntersecting;
    if (this.#showing) this.#update();
  }

  #readAttributes(): Attributes {
    const attributes: Attributes = {};
    for (const name of [...STARTING, ...LIVE]) {
      const value = this.getAttribute(name)?.trim();
      if (!SWITCHES.includes(name)) attributes[name] = value || undefined;
      else if (value !== undefined && value.toLowerCase() !== "false") attributes[name] = "true";
    }
    attributes.game = attributes.game?.toLowerCase() ?? "racing";
    if (PLAYGROUND) attributes.playground ??= new URL(PLAYGROUND, import.meta.url).href;
    return attributes;
  }

  #update(): void {
    const attributes = this.#readAttributes();
    const host = this.#showing?.host;
    this.#placeholder.setTheme(attributes.theme);
    if (host && STARTING.every((name) => host.attributes[name] === attributes[name])) {
      Object.assign(host, { attributes, isInView: this.#isInView });
      host.onChange?.();
    } else if (this.#isNear && this.isConnected) {
      this.#showing?.stop();
      void this.#show(attributes);
    }
  }

  async #show(attributes: Attributes): Promise<void> {
    const remover = new AbortController();
    const stop = () => {
      this.#showing = undefined;
      this.#turn = 0;
      remover.abort();
      this.#placeholder.show();
    };
    const host: Host = {
      shadow: this.#shadow,
      attributes,
      isInView: this.#isInView,
      removal: remover.signal,
      reportTurn: (turn) => {
        this.#turn = turn;
        this.#fire("turn", { turn });
      },
      reportEnd: (result) => this.#fire("end", result),
      fail: (error) => {
        if (remover.signal.aborted) return;
        stop();
        this.#placeholder.show(messageOf(error));
        this.#fire("error", { message: messageOf(error) });
      },
    };
    this.#showing = { host, stop };
    this.#placeholder.show();
    try {
      const { mount } = await loadPlayer(attributes);
      const handle = await mount(host);
      if (remover.signal.aborted) return;
      this.#showing.handle = handle;
      this.#placeholder.hide();
      const { playing, turn } = this.#orders;
      this.#orders = { playing };
      if (playing !== undefined) (playing ? handle.play : handle.pause)?.();
      if (turn !== undefined) handle.seek?.(turn);
    } catch (error) {
      host.fail(error);
    }
  }

  #fire<Name extends "turn" | "end" | "error">(name: Name, detail: PitlaneEvents[Name]["detail"]): void {
    // Later, so that a listener may remove the element, or call it, without landing in the middle of a frame.
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(name, { detail })));
  }
}

/** A race gets a slim engine. Every other game, and the guide's figures, share the whole one. */
function loadPlayer({ game, figure }: Attributes): Promise<{ mount: Mount }> {
  return (game === "racing" && !figure ? import("#racing-player") : import("#whole-player")).catch((cause: Error) => {
    throw new Error(`part of its script could not be downloaded (${cause.message})`, { cause });
  });
}

declare global {
  interface HTMLElementTagNameMap {
    "pitlane-player": {
      addEventListener<Name extends keyof PitlaneEvents>(
        name: Name,
        listener: (event: PitlaneEvents[Name]) => void,
        options?: boolean | AddEventListenerOptions,
      ): void;
    } & PitlanePlayer;
  }
}

// Posts on one page may each bring the script, in different versions. The first serves them all.
if (globalThis.customElements && !customElements.get("pitlane-player")) {
  customElements.define("pitlane-player", PitlanePlayer);
}
