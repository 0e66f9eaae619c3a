// The package in Node, whose `fetch` does not read files.
import { readFile } from "node:fs/promises";
import { platform } from "./ready.ts";

platform.read = (address) => readFile(new URL(address));

export * from "./index.ts";
