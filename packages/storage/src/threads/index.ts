export type { Checkpointer } from "./checkpointer.ts";
export type { ThreadMark } from "./rollback.ts";
export type { ThreadExport } from "./transfer.ts";
export type { ThreadInfo, ThreadQuery, ThreadStatus } from "./types.ts";
