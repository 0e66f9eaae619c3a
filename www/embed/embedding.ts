import "../theme/theme.css";
import "../theme/base.css";
import "./root.css";
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { loadEngine } from "../core/engine.ts";
import type { Theme } from "../core/wasm.ts";
import { systemTheme } from "../theme/system.ts";
import type { Attributes, Handle, Host } from "./contract.ts";
import { sheet } from "./sheet.ts";

/** Shows a game or a figure. What it throws is shown in its place. */
export type Show = (embedding: Embedding) => Handle | Promise<Handle>;

export async function embed(host: Host): Promise<Embedding> {
  const engine = await loadEngine();
  host.removal.throwIfAborted();
  return new Embedding(host, engine);
}

/** A themed box in an element's shadow root, with the element's state as signals. It is cleared on removal. */
export class Embedding {
  readonly root = Object.assign(document.createElement("div"), { className: "root", tabIndex: -1 });
  readonly isInView = signal(false);
  readonly theme: ReadonlySignal<Theme>;
  /** The address of the site, if links may lead there. */
  readonly playground = computed(() => readPlayground(this.#attributes.value.playground));
  readonly #attributes = signal<Attributes>({});
  readonly #cleanups: (() => void)[] = [];

  constructor(
    readonly host: Host,
    readonly engine: WebAssembly.Module,
  ) {
    const { shadow, removal } = host;
    if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
    host.onChange = () =>
      batch(() => {
        this.#attributes.value = host.attributes;
        this.isInView.value = host.isInView;
      });
    host.onChange();
    removal.addEventListener("abort", () => {
      for (const cleanup of this.#cleanups.reverse()) cleanup();
    });
    const chosen = this.attribute("theme");
    this.theme = computed(() => readTheme(chosen.value));
    this.watch(() => this.root.setAttribute("data-theme", this.theme.value));
  }

  attribute(name: keyof Attributes): ReadonlySignal<string | undefined> {
    return computed(() => this.#attributes.value[name]);
  }

  /** Has something done on removal, after all that is asked for later. */
  onRemoval(cleanup: () => void): void {
    if (this.host.removal.aborted) cleanup();
    else this.#cleanups.push(cleanup);
  }

  /** Runs an effect until removal. What it throws, a bad attribute say, takes the place of what is shown. */
  watch(run: () => void): void {
    const guarded = () => {
      try {
        run();
      } catch (error) {
        queueMicrotask(() => this.host.fail(error));
      }
    };
    this.onRemoval(effect(guarded));
  }

  render(content: ComponentChild): void {
    this.host.shadow.append(this.root);
    render(content, this.root);
    this.onRemoval(() => {
      render(null, this.root);
      this.root.remove();
    });
  }
}

function readPlayground(text = "none"): string | undefined {
  try {
    const { protocol, href } = new URL(text, document.baseURI);
    return text !== "none" && /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}

function readTheme(text = "auto"): Theme {
  const name = text.toLowerCase();
  if (name === "auto") return systemTheme.value;
  if (name === "dark" || name === "light") return name;
  throw new Error(`theme must be auto, dark or light, not "${text}"`);
}
