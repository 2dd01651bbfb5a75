export { createServer, type KeelsonServer, type ListenOptions } from "./create-server.ts";
export { createWorker, type KeelsonWorker } from "./create-worker.ts";
export type { LogEntry } from "./log.ts";
export type { Caller, ServerLimits, ServerOptions, WorkerOptions } from "./options.ts";
export type { ServedState } from "./served-state.ts";
