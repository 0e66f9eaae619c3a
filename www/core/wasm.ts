// The bindings. "imports" in package.json points `#engine` at the whole module, or at the slim one for embedded races.
export * from "#engine/pitlane.js";
export { default as instantiate } from "#engine/pitlane.js";
