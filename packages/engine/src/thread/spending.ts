// Tokens reach the state only when their step ends, and a step can be stopped, fail or crash. So a run also notes the
// thread's total as a pending write on the root's checkpoint. A note is a total and no increment, so none counts twice.
import { randomUUID } from "node:crypto";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import type { State, Usage } from "../contract/state.ts";
import { CHANNEL, type SavedStep, writtenTo } from "../langgraph/pending-writes.ts";
import { addUsage, atLeast, missingUsage, noUsage } from "../state/usage.ts";
import type { RunSaver } from "./run-saver.ts";

/** The highest total that is noted on a checkpoint. */
export function notedUsage(saved: SavedStep): Usage {
  return writtenTo<Usage>(saved, CHANNEL.spent).reduce(atLeast, noUsage());
}

export function noteUsage(saver: BaseCheckpointSaver, at: RunnableConfig, total: Partial<Usage>): Promise<void> {
  return saver.putWrites(at, [[CHANNEL.spent, total]], `spent:${randomUUID()}`);
}

/** What a run has spent. Parallel tasks and subagents count here at once, long before the state has their usage. */
export class Spending {
  readonly #subagents = new Set<string>();
  #step: { number: unknown } | undefined;
  #atStart = noUsage();
  #inState = noUsage();
  /** The total that was known when this step began, or when an earlier run left it. */
  #known = noUsage();
  /** What the finished parts of a resumed step had spent. They will commit it. */
  #restored = noUsage();
  #sinceState = noUsage();

  /** Takes over what an earlier run spent on the step that it left unfinished. */
  resumeFrom(saved: SavedStep): void {
    this.#known = notedUsage(saved);
  }

  enterRoot(state: State, step: unknown): void {
    if (this.#step && this.#step.number !== step) {
      this.#known = this.#reported();
      [this.#restored, this.#sinceState] = [noUsage(), noUsage()];
    }
    this.#step = { number: step };
    this.#inState = state.usage;
    this.#atStart = state._usageAtStart as Usage;
  }

  /** A subagent that resumes brings back what it had spent. */
  enterSubagent(state: State, namespace: string): void {
    if (!this.#subagents.has(namespace)) this.restore(state.usage);
    this.#subagents.add(namespace);
  }

  restore(usage: Partial<Usage>): void {
    this.#restored = addUsage(this.#restored, usage);
  }

  add(usage: Partial<Usage>): void {
    this.#sinceState = addUsage(this.#sinceState, usage);
  }

  #reported(): Usage {
    return addUsage(atLeast(this.#inState, this.#known), this.#sinceState);
  }

  /** What was spent before this step by work that never committed it. */
  lost(counted: Usage = this.#inState): Partial<Usage> | undefined {
    return missingUsage(this.#known, counted);
  }

  totals(): { thread: Usage; run: Usage } {
    const thread = addUsage(atLeast(addUsage(this.#inState, this.#restored), this.#known), this.#sinceState);
    return { thread, run: addUsage(thread, this.#atStart, -1) };
  }

  /** Stores the total, if it has tokens that the state lacks. */
  async note(saver: RunSaver | undefined): Promise<void> {
    const total = this.#reported();
    if (!saver?.latest || total.totalTokens <= this.#inState.totalTokens) return;
    await noteUsage(saver, saver.latest, total);
  }
}
