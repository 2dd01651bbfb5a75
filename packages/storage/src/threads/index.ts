export type { Checkpointer, Sql } from "./checkpointer.ts";
export type { ThreadMark } from "./rollback.ts";
export type { NewThread } from "./threads.ts";
export type { ThreadExport } from "./transfer.ts";
export type { ThreadInfo, ThreadQuery, ThreadStatus } from "./types.ts";
