/** Long enough for any browser to have begun reading the file. */
const RELEASE_MS = 60_000;

/** Hands the visitor a file. */
export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
}
