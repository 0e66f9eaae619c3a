import { expose } from "comlink";
import { applyPalette, GIFEncoder, type Palette, quantize } from "gifenc";

/** The last of a GIF's 256 colours is kept for the pixels that have not changed, which pack to almost nothing. */
const UNCHANGED = 255;
/** GIF's code for leaving a frame in place under the next. */
const KEEP_FRAME = 1;

const encoder = GIFEncoder();
const samples: Uint8ClampedArray[] = [];
let context: OffscreenCanvasRenderingContext2D | undefined;
let palette: Palette | undefined;
let previous: Uint8Array | undefined;

/** Every picture is scaled to the size of the first. */
function pixelsOf(picture: ImageBitmap): ImageData {
  context ??= new OffscreenCanvas(picture.width, picture.height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const { width, height } = context.canvas;
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  return context.getImageData(0, 0, width, height);
}

function choosePalette(): Palette {
  const pixels = new Uint8Array(samples.length * samples[0].length);
  for (const [index, sample] of samples.splice(0).entries()) pixels.set(sample, index * sample.length);
  return quantize(pixels, UNCHANGED);
}

const service = {
  /** Shows a picture whose colours the palette must have. One palette for all frames keeps still things still. */
  sample(picture: ImageBitmap): void {
    samples.push(pixelsOf(picture).data);
  },

  add(picture: ImageBitmap, delay: number): void {
    const { data, width, height } = pixelsOf(picture);
    palette ??= choosePalette();
    const [before, colours] = [previous, applyPalette(data, palette)];
    previous = colours;
    if (before) {
      const changes = colours.map((colour, pixel) => (colour === before[pixel] ? UNCHANGED : colour));
      const options = { delay, dispose: KEEP_FRAME, transparent: true, transparentIndex: UNCHANGED };
      encoder.writeFrame(changes, width, height, options);
    } else {
      const table = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette?.[index] ?? [0, 0, 0]);
      encoder.writeFrame(colours, width, height, { delay, dispose: KEEP_FRAME, palette: table });
    }
  },

  finish(): Blob {
    encoder.finish();
    return new Blob([encoder.bytes()], { type: "image/gif" });
  },
};

export type GifService = typeof service;

expose(service);
