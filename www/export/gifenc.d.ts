// The package has no types. These cover what is used of it.
declare module "gifenc" {
  /** Red, green and blue for each colour. */
  export type Palette = number[][];

  interface FrameOptions {
    palette?: Palette;
    /** In milliseconds. */
    delay?: number;
    dispose?: number;
    transparent?: boolean;
    transparentIndex?: number;
  }

  export function quantize(rgba: Uint8Array, mostColours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(colours: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
