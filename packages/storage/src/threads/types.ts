import type { Usage } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import type { Interrupt } from "@langchain/langgraph";

/**
 * - `idle`: the last run ended, or there has been none.
 * - `busy`: a run has the thread.
 * - `waiting`: an approval or another interrupt waits for its answer.
 * - `unfinished`: a crash or an abort cut the last run short.
 * - `error`: the last run threw.
 */
export type ThreadStatus = "idle" | "busy" | "waiting" | "unfinished" | "error";

/** What a caller may set on a thread. */
export interface ThreadFields {
  /** By default, the start of the first user message. */
  title?: string | undefined;
  owner?: string | undefined;
  /** Any JSON. */
  metadata?: Record<string, unknown> | undefined;
}

/** A thread as the list shows it. */
export interface ThreadInfo {
  id: string;
  /** Empty until there is a user message. */
  title: string;
  status: ThreadStatus;
  owner: string | undefined;
  metadata: Record<string, unknown>;
  todos: { completed: number; total: number };
  usage: Usage;
  /** The latest checkpoint. An empty thread has none. */
  checkpointId: string | undefined;
  /** Times are in ISO 8601. */
  createdAt: string;
  updatedAt: string;
}

/** Which threads `threads.list` gives, and in what order. */
export interface ThreadQuery {
  /** Words that the title has, in any order and letter case. */
  search?: string | undefined;
  /** Threads whose metadata contains this. */
  metadata?: Record<string, unknown> | undefined;
  /** An exact match, as `ids` are. */
  owner?: string | undefined;
  /** One status, or any in a list. */
  status?: ThreadStatus | readonly ThreadStatus[] | undefined;
  ids?: readonly string[] | undefined;
  /** `"updatedAt"` by default. */
  sortBy?: "updatedAt" | "createdAt" | "id" | undefined;
  /** `"desc"` by default. */
  order?: "asc" | "desc" | undefined;
  /** 50 by default. */
  limit?: number | undefined;
  offset?: number | undefined;
}

export interface ThreadPage {
  threads: ThreadInfo[];
  /** How many match, over all pages. */
  total: number;
}

/** The part of a thread's state that can be read without its agent. */
export interface ThreadContents {
  checkpointId: string | undefined;
  messages: BaseMessage[];
  todos: { content: string; status: string }[];
  interrupts: Interrupt<unknown>[];
}

export interface PruneOptions {
  /** One thread, which must not be busy. By default, every thread that is not busy. */
  id?: string | undefined;
  /** How many of the latest checkpoints stay. 1 by default. */
  keep?: number | undefined;
  /** Checkpoints made at or after this time stay too. */
  before?: Date | undefined;
}

export interface PruneResult {
  /** Threads that lost checkpoints, and how many they lost. */
  threads: number;
  checkpoints: number;
  /** Threads that were left alone because a run had them. */
  busy: string[];
}

/** Whether to wait for a run that has the thread. The default is to fail with `THREAD_BUSY`. */
export interface BusyOptions {
  ifBusy?: "wait" | "fail" | undefined;
  signal?: AbortSignal | undefined;
}

export interface CheckpointerOptions {
  /**
   * What a run does when another has its thread: `"wait"` by default, or `"fail"` with `THREAD_BUSY`. A run's config
   * can override it.
   */
  ifBusy?: "wait" | "fail" | undefined;
  /** How long a thread stays with a holder that has gone silent. 10,000 by default, and from 100 to a day. */
  leaseMs?: number | undefined;
}
