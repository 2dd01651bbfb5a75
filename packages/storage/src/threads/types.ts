import type { StopReason, Usage } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import type { Interrupt } from "@langchain/langgraph";

/**
 * Where a thread stands.
 *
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
  /** The user or tenant that it belongs to. The server shows a caller only its own threads. */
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
  /** How many items of its todo list are completed, and how many there are. */
  todos: { completed: number; total: number };
  usage: Usage;
  /** Why its last run ended before the model was done, if it did. */
  stopReason?: StopReason | undefined;
  /** The latest checkpoint. An empty thread has none. */
  checkpointId: string | undefined;
  /** In ISO 8601. */
  createdAt: string;
  /** In ISO 8601. */
  updatedAt: string;
}

/** Which threads `threads.list` gives, and in what order. */
export interface ThreadQuery {
  /** Words that the title has, in any order and letter case. */
  search?: string | undefined;
  /** Threads whose metadata contains this. */
  metadata?: Record<string, unknown> | undefined;
  /** Threads that have exactly this owner. */
  owner?: string | undefined;
  /** One status, or any in a list. */
  status?: ThreadStatus | readonly ThreadStatus[] | undefined;
  /** Threads that have one of these ids. */
  ids?: readonly string[] | undefined;
  /** Default `"updatedAt"`. */
  sortBy?: "updatedAt" | "createdAt" | "id" | undefined;
  /** Default `"desc"`. */
  order?: "asc" | "desc" | undefined;
  /** The most threads on the page. Default 50. */
  limit?: number | undefined;
  /** How many threads to skip. Default 0. */
  offset?: number | undefined;
}

/** One page of the thread list. */
export interface ThreadPage {
  threads: ThreadInfo[];
  /** How many match, over all pages. */
  total: number;
}

/** The part of a thread's state that can be read without its agent. */
export interface ThreadContents {
  /** The checkpoint that was read. An empty thread has none. */
  checkpointId: string | undefined;
  messages: BaseMessage[];
  todos: { content: string; status: string }[];
  /** The pauses that wait for an answer. */
  interrupts: Interrupt<unknown>[];
}

/** Which checkpoints `threads.prune` keeps. */
export interface PruneOptions {
  /** One thread, which must not be busy. By default, every thread that is not busy. */
  id?: string | undefined;
  /** How many of the latest checkpoints stay. 1 by default. */
  keep?: number | undefined;
  /** Checkpoints made at or after this time stay too. */
  before?: Date | undefined;
}

/** What `threads.prune` deleted. */
export interface PruneResult {
  /** How many threads lost checkpoints. */
  threads: number;
  /** How many checkpoints were deleted. */
  checkpoints: number;
  /** Threads that were left alone because a run had them. */
  busy: string[];
}

/** What to do if a run has the thread. */
export interface BusyOptions {
  /** `"fail"`, the default, throws `THREAD_BUSY`. `"wait"` waits for the run to end. */
  ifBusy?: "wait" | "fail" | undefined;
  /** Gives up the wait. */
  signal?: AbortSignal | undefined;
}

export interface CheckpointerOptions {
  /**
   * What a run does when another has its thread: `"wait"` by default, or `"fail"` with `THREAD_BUSY`. A run's config
   * can override it.
   */
  ifBusy?: "wait" | "fail" | undefined;
  /**
   * The milliseconds for which a thread stays locked by a process that has gone silent. Default 10,000, and from 100 to
   * a day.
   */
  leaseMs?: number | undefined;
}
