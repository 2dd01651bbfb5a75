import { KeelsonError } from "keelson";
import { checkOptions, type WorkerOptions, workerOptionsSchema } from "./options.ts";
import { Worker } from "./runs/worker.ts";
import { openService } from "./service.ts";

export const CONCURRENCY = 256;
/** Under the 30 s after which Kubernetes kills a process. */
export const DRAIN_MS = 25_000;

/** A worker that is running. */
export interface KeelsonWorker {
  /** Takes no more runs, lets those in hand finish for `drainMs`, and puts the rest back in the queue. */
  close(): Promise<void>;
}

/** Works on the runs that servers with the same `checkpointer`, `redis` and `name` accept. */
export async function createWorker(options: WorkerOptions): Promise<KeelsonWorker> {
  checkOptions("createWorker", workerOptionsSchema, options);
  const { concurrency = CONCURRENCY, drainMs = DRAIN_MS } = options;
  if (!options.redis || concurrency === 0) {
    throw new KeelsonError("INVALID_OPTION", "createWorker needs `redis`, and a concurrency of at least 1.");
  }
  const service = await openService(options);
  const worker = new Worker(service, concurrency);
  let closing: Promise<void> | undefined;
  return { close: () => (closing ??= worker.close(drainMs).then(service.close)) };
}
