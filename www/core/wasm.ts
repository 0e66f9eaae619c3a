// The one place that knows where the build leaves the bindings.
export * from "../../pkg/wasm/pitlane.js";
export { default as instantiate } from "../../pkg/wasm/pitlane.js";
