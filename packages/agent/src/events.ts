import { KeelsonError } from "@keelson/common";
import type { AgentTypes, DeclaredEvent, RunConfig as EngineRunConfig, RunEvent } from "@keelson/engine";
import { planEvents } from "@keelson/middleware/plan";
import { summaryEvents } from "@keelson/middleware/summarization";
import { todoEvents } from "@keelson/middleware/todo-list";
import { getInteropZodObjectShape, type InteropZodObject } from "@langchain/core/utils/types";

// A subagent may have any built-in, so every agent's events include those of all of them.
type BuiltInEvent = DeclaredEvent<typeof todoEvents | typeof planEvents | typeof summaryEvents>;

/** An agent, as far as its events go. */
type Sending<Event> = { events(input: null): AsyncIterable<Event> };

/**
 * One thing that happened in a run. The command, the server and the studio all read these. Beside those of
 * `EngineEvent`, the built-in middleware send:
 *
 * - `{ type: "todos", todos }` when the todo list changes.
 * - `{ type: "plan", plan }` and `{ type: "plan_step", step }` when a plan or a step does.
 * - `{ type: "compaction", messages, tokensBefore, tokensAfter, historyPath }` after a summary.
 * - `{ type: "citations", citations, answer }` when `citationMiddleware` has checked an answer. `answer` is the new
 *   text, if it has gained marks. Its type is part of `AgentEvent<typeof agent>`.
 *
 * `AgentEvent<typeof agent>` also has the events that this agent's own middleware and tools declare.
 */
export type AgentEvent<Of extends Sending<unknown> = never> =
  RunEvent<BuiltInEvent> | (Of extends Sending<infer Event> ? Event : never);

export interface WithBuiltInEvents<T extends AgentTypes> extends AgentTypes {
  state: T["state"];
  update: T["update"];
  context: T["context"];
  event: BuiltInEvent | Extract<T["event"], { type: string }>;
}

/**
 * The config of one run. It also takes LangGraph's `configurable`, `signal` and `callbacks`.
 *
 * - `configurable.thread_id` names the thread, and is required with a checkpointer.
 * - `configurable.checkpoint_id` goes on from an earlier checkpoint, on a branch. Its calls run again, and an input of
 *   `null` raises its pause again.
 */
export interface RunConfig<T extends AgentTypes = AgentTypes> extends EngineRunConfig<WithBuiltInEvents<T>> {}

/** Every front end reads the built-in events by name, so another event of such a name must have their fields. */
export function checkEventNames(declaring: readonly { name: string; events?: unknown }[]): void {
  for (const [type, { shape }] of Object.entries({ ...todoEvents, ...planEvents, ...summaryEvents })) {
    for (const { name, events } of declaring) {
      const own = (events as Record<string, InteropZodObject> | undefined)?.[type];
      if (!own || Object.keys(shape).every((field) => field in getInteropZodObjectShape(own))) continue;
      throw new KeelsonError(
        "INVALID_MIDDLEWARE",
        `In the events of ${name}, "${type}" is a built-in event. Rename yours.`,
      );
    }
  }
}
