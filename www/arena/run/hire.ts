import { type Remote, wrap } from "comlink";

interface Loadable {
  load(module: WebAssembly.Module): void;
}

/** Runs a job on a worker's service. It rejects if the worker fails to start or is dismissed. */
export type Hired<Service> = <Result>(job: (service: Remote<Service>) => Promise<Result>) => Promise<Result>;

/** Hands a worker the engine. `dismissal` ends it, even in mid-game. */
export function hire<Service extends Loadable>(
  worker: Worker,
  engine: WebAssembly.Module,
  dismissal?: AbortSignal,
): Hired<Service> {
  const [service, waiting] = [wrap<Service>(worker), new Set<(reason: unknown) => void>()];
  let failure: unknown;
  const end = (reason: unknown) => {
    failure = reason;
    worker.terminate();
    for (const reject of waiting) reject(reason);
  };
  worker.onerror = () => end(new Error("the arena's workers did not start; the page must allow blob: workers"));
  dismissal?.addEventListener("abort", () => end(dismissal.reason));
  // Messages arrive in order, so jobs need not wait for this.
  (service as Remote<Loadable>).load(engine).catch(end);
  return (job) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.add(reject);
      job(service)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}
