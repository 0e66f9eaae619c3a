// A link's text in an address, and back. The text itself is written and checked in Rust.
import { checkLinkSize, OpenedLink } from "../core/wasm.ts";

export const PREFIX = "#race=";
/** Firefox opens no longer address. */
export const BROWSER_CHARACTERS = 1024 * 1024;
/** Unlike "deflate-raw" this ends in a checksum, so a changed letter cannot pass for another race. */
const COMPRESSION = "deflate";
/** Deflate expands about a thousandfold at most, so a slice this small cannot overshoot the limit by much. */
const SLICE_LETTERS = 4096;

/** The address that opens `LiveMatch.liveLink`'s or `exactLink`'s text in the playground at `page`. */
export async function addressOf(text: string, page = location.href): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(COMPRESSION));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), page).href;
}

export function isLink(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

/** Unpacks and checks the link in an address's hash. A rejection says why in plain words. */
export async function readLink(hash: string): Promise<OpenedLink> {
  try {
    return new OpenedLink(await unpack(hash.slice(PREFIX.length)));
  } catch (cause) {
    throw new Error(`this link cannot be opened: ${(cause as Error).message}`, { cause });
  }
}

async function unpack(letters: string): Promise<Uint8Array> {
  const reader = decode(letters).pipeThrough(new DecompressionStream(COMPRESSION)).getReader();
  const next = () =>
    reader.read().catch((cause: unknown) => {
      throw new Error("it is cut short or damaged; ask for the whole link, or for the replay file", { cause });
    });
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    size += chunk.value.length;
    checkLinkSize(size);
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Decodes base64url only as fast as it is read. */
function decode(letters: string): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull(controller) {
      if (at >= letters.length) return controller.close();
      const slice = letters
        .slice(at, at + SLICE_LETTERS)
        .replaceAll("-", "+")
        .replaceAll("_", "/");
      at += SLICE_LETTERS;
      controller.enqueue(Uint8Array.from(atob(slice), (letter) => letter.charCodeAt(0)));
    },
  });
}
