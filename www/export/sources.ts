const ADDRESSES = import.meta.glob<string>("../../pkg/wasm/bots/*.rs", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** Downloads the sources that the build bundled for one bot. */
export async function loadSources(bundle: string): Promise<string> {
  const address = Object.entries(ADDRESSES).find(([path]) => path.endsWith(`/${bundle}.rs`))?.[1];
  const response = address === undefined ? undefined : await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error("The bot's sources could not be downloaded. Check the connection, and try again.");
  return response.text();
}
