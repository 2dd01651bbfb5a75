import type { BaseMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import type { RunEvent } from "../contract/events.ts";
import type { State, StopReason, Usage } from "../contract/state.ts";
import { addUsage, noUsage } from "../state/usage.ts";
import { RunSaver } from "../thread/run-saver.ts";

/** What one run's parallel tasks, subagents and plan steps share, since they cannot see each other in state. */
export class Run {
  readonly controller: AbortController = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  readonly saver: RunSaver | undefined;
  /** Steering messages by id, until the transcript holds them. */
  readonly inbox = new Map<string | undefined, BaseMessage>();
  listener: ((event: RunEvent) => void) | undefined;
  /** The root agent's, as of its latest write. */
  stopReason: StopReason | undefined;
  /** A timer that a tool has set can outlive the run, and still carries its config. */
  ended = false;
  readonly #shared = new Map<object, unknown>();
  readonly #counted = new Set<string>();
  #step: unknown;
  #atStart = noUsage();
  #committed = noUsage();
  #uncommitted = noUsage();

  constructor(checkpointer?: BaseCheckpointSaver) {
    this.saver = checkpointer && new RunSaver(checkpointer, this);
  }

  shared<T>(key: object, create: () => T): T {
    if (!this.#shared.has(key)) this.#shared.set(key, create());
    return this.#shared.get(key) as T;
  }

  /** At each step of the root agent, its state has taken in all that was spent before. */
  enterRoot(state: State, step: unknown): void {
    if (this.#step !== undefined && this.#step !== step) this.#uncommitted = noUsage();
    this.#step = step;
    this.#committed = state.usage;
    this.#atStart = state._usageAtStart as Usage;
  }

  /** A subagent that resumes brings back what it had spent. */
  enterSubagent(state: State, namespace: string): void {
    if (this.#counted.has(namespace)) return;
    this.#counted.add(namespace);
    this.spend(state.usage);
  }

  spend(usage: Partial<Usage>): void {
    this.#uncommitted = addUsage(this.#uncommitted, usage);
  }

  usage(): { thread: Usage; run: Usage } {
    const thread = addUsage(this.#committed, this.#uncommitted);
    return { thread, run: addUsage(thread, this.#atStart, -1) };
  }
}

/** An agent's place in a run. It travels in `configurable`, which is never stored. */
export interface Invocation {
  run: Run;
  path: string[];
  parentCallId?: string | undefined;
  /** The parent's values of the state keys that a subagent shares with it. */
  inherited?: Record<string, unknown>;
  /** A cap on this subagent's turns, below its own. */
  maxTurns?: number | undefined;
}

export const INVOCATION = "__keelson_invocation";
