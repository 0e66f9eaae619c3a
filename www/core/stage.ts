import { signal } from "@preact/signals";
import type { Place } from "./drag.ts";
import { type Framing, type Layer, listLayers, Painter, type Theme, type Vec2 } from "./wasm.ts";

/** Paints one frame. Signals that it reads cause another when they change. */
export type Picture = (painter: Painter) => void;

export const WHOLE_FIELD: Framing = { zoom: 1, shift: { x: 0, y: 0 } };

/** A canvas that stays sharp at whatever size and pixel ratio the page gives it. */
export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly theme = signal<Theme>("dark");
  readonly hiddenLayers = signal<Layer[]>(
    listLayers().flatMap(({ layer, isOnByDefault }) => (isOnByDefault ? [] : [layer])),
  );
  /** How many pixels wide the canvas is, when it is being filmed. Otherwise it has one for each of the screen's. */
  readonly pixelWidth = signal<number>();
  readonly framing = signal(WHOLE_FIELD);
  readonly #painter = new Painter(this.canvas);
  readonly #size = signal({ width: 0, height: 0, pixelRatio: 1 });
  readonly #observer = new ResizeObserver(() => this.#measure());
  readonly #listeners = new AbortController();
  #shown?: Picture;

  constructor() {
    this.#observer.observe(this.canvas);
    this.#watchPixelRatio();
  }

  paint(picture: Picture): void {
    const { width, height, pixelRatio: screenRatio } = this.#size.value;
    if (width === 0 || height === 0) return;
    const pixelRatio = this.pixelWidth.value ? this.pixelWidth.value / width : screenRatio;
    this.#shown = picture;
    this.#painter.prepare({ width, height, pixelRatio, theme: this.theme.value, hidden: this.hiddenLayers.value });
    this.#painter.frame(this.framing.value);
    picture(this.#painter);
  }

  /** The picture on the canvas, as an SVG document. */
  toSvg(): string {
    this.#painter.wantSvg();
    this.#shown?.(this.#painter);
    return this.#painter.takeSvg();
  }

  /** The point of the field under a pointer. */
  toField(place: Place): Vec2 {
    const { x, y } = this.#toPixel(place);
    return this.#painter.toField(x, y);
  }

  /** Looks `factor` times closer, and brings what is at one place on the page to another. */
  reframe(factor: number, from = this.middle, to = from): void {
    this.framing.value = this.#painter.reframe(this.#toPixel(from), this.#toPixel(to), factor);
  }

  /** Drags the picture, which stops following a piece. */
  pan(from: Place, to: Place): void {
    this.framing.value = { ...this.#painter.reframe(this.#toPixel(from), this.#toPixel(to), 1), follow: undefined };
  }

  get middle(): Place {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  /** A length on the page, in the field's units. */
  toFieldLength(pixels: number): number {
    return this.#painter.toField(pixels, 0).x - this.#painter.toField(0, 0).x;
  }

  destroy(): void {
    this.#observer.disconnect();
    this.#listeners.abort();
    this.#painter.free();
  }

  /** Bounds are read each time, since the layout may have shifted. */
  #toPixel({ clientX, clientY }: Place): Vec2 {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #measure(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.#size.value = { width, height, pixelRatio: devicePixelRatio };
  }

  /** Zooming, or moving to another screen, can change the ratio and leave the size as it was. */
  #watchPixelRatio(): void {
    const onChange = () => {
      this.#measure();
      this.#watchPixelRatio();
    };
    const options = { once: true, signal: this.#listeners.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, options);
  }
}
