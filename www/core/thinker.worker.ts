import { expose, transfer } from "comlink";
import { initSync, Mirror, reportPanics } from "./wasm.ts";

let mirror: Mirror;

const service = {
  load(module: WebAssembly.Module): void {
    initSync({ module });
    reportPanics();
    mirror = new Mirror();
  },

  answer(question: string): Uint8Array {
    const decision = mirror.answer(question);
    return transfer(decision, [decision.buffer]);
  },
};

export type ThinkerService = typeof service;

expose(service);
