import type { AgentTypes, DeclaredEvent, RunConfig as EngineRunConfig, RunEvent } from "@keelson/engine";
import type { planEvents } from "@keelson/middleware/plan";
import type { summaryEvents } from "@keelson/middleware/summarization";
import type { todoEvents } from "@keelson/middleware/todo-list";

/** A subagent may have any built-in, so every agent's events include those of all of them. */
type BuiltInEvent = DeclaredEvent<typeof todoEvents | typeof planEvents | typeof summaryEvents>;

/** One thing that happened in a run. The command, the server and the studio all read these. */
export type AgentEvent = RunEvent<BuiltInEvent>;

export interface WithBuiltInEvents<T extends AgentTypes> extends AgentTypes {
  state: T["state"];
  update: T["update"];
  context: T["context"];
  event: BuiltInEvent | Extract<T["event"], { type: string }>;
}

export interface RunConfig<T extends AgentTypes = AgentTypes> extends EngineRunConfig<WithBuiltInEvents<T>> {}
