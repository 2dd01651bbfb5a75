import { addAbortListener } from "node:events";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import type { EngineEvent, RunEvent } from "../contract/events.ts";
import type { StopReason } from "../contract/state.ts";
import type { Player } from "../record/history.ts";
import type { InboxReader } from "../thread/inbox.ts";
import type { Replay } from "../thread/replay.ts";
import { RunSaver } from "../thread/run-saver.ts";
import { Spending } from "../thread/spending.ts";

export type Listener = (event: RunEvent) => void;

/** One listener that calls each of the given ones, or undefined if none is given. */
export function allListeners(...given: (Listener | undefined)[]): Listener | undefined {
  const listeners = [...new Set(given)].filter((each) => each !== undefined);
  if (listeners.length <= 1) return listeners[0];
  return (event) => {
    for (const listener of listeners) listener(event);
  };
}

interface RunOptions {
  checkpointer?: BaseCheckpointSaver | undefined;
  inbox?: InboxReader | undefined;
  replay?: Replay;
  listener?: Listener | undefined;
  /** Any of these aborts the run. */
  signals?: readonly (AbortSignal | undefined)[];
}

/** What one run's parallel tasks, subagents and plan steps share, since they cannot see each other in state. */
export class Run {
  readonly controller: AbortController = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  readonly usage: Spending = new Spending();
  readonly saver: RunSaver | undefined;
  readonly inbox: InboxReader | undefined;
  readonly listener: Listener | undefined;
  /** The root agent's, as of its latest write. */
  stopReason: StopReason | undefined;
  /** The root agent has run its last node. */
  reachedEnd = false;
  /** In a replay, what stands in for the model and the tools. */
  player: Player | undefined;
  /** A timer that a tool has set can outlive the run, and still carries its config. */
  ended = false;
  readonly #shared = new Map<object, unknown>();
  readonly #signalLinks: (Disposable | undefined)[];

  constructor({ checkpointer, inbox, replay, listener, signals = [] }: RunOptions = {}) {
    this.saver = checkpointer && new RunSaver(checkpointer, this.controller, inbox, replay);
    this.inbox = inbox;
    this.listener = listener;
    for (const signal of signals) if (signal?.aborted) this.controller.abort(signal.reason);
    this.#signalLinks = signals.map((signal) => signal && addAbortListener(signal, () => this.fail(signal.reason)));
  }

  /** False once the run will take no more model turns. */
  get isLive(): boolean {
    return !this.ended && !this.reachedEnd && !this.signal.aborted;
  }

  shared<T>(key: object, create: () => T): T {
    if (!this.#shared.has(key)) this.#shared.set(key, create());
    return this.#shared.get(key) as T;
  }

  /** Emits an event of the root agent. */
  emit(event: EngineEvent): void {
    this.listener?.({ ...event, agent: [], at: Date.now() });
  }

  /** Stops the tasks that still run. Returns the first cause, which LangGraph's own abort error would hide. */
  fail(error: unknown): unknown {
    this.controller.abort(error);
    return this.signal.reason;
  }

  async end(): Promise<void> {
    this.ended = true;
    for (const link of this.#signalLinks) link?.[Symbol.dispose]();
    // If this write fails, so has the run, and its own error says more.
    if (!this.reachedEnd) await this.usage.note(this.saver).catch(() => {});
    await this.saver?.close();
  }
}

/** One agent's part in a run: the root agent's, or a subagent's. It travels in `configurable`, which is never stored. */
export interface Invocation {
  run: Run;
  /** Subagent names from the root down; empty for the root agent. */
  path: string[];
  parentCallId?: string | undefined;
  /** The calls that started the subagents of `path`. */
  callIds?: string[];
  /** The parent's values of the state keys that a subagent shares with it. */
  inherited?: Record<string, unknown>;
  /** A cap on this subagent's turns, below its own. */
  maxTurns?: number | undefined;
  /** Gets the events of this subagent and those below it, beside the run's listener. */
  listener?: Listener | undefined;
}

export const INVOCATION = "__keelson_invocation";

export function invocationOf(config: { configurable?: Record<string, unknown> } | undefined): Invocation | undefined {
  return config?.configurable?.[INVOCATION] as Invocation | undefined;
}
