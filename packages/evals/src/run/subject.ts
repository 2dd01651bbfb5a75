import { FilesystemBackend, StoreBackend } from "@keelson/backends";
import { messageOf } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseCheckpointSaver, Interrupt } from "@langchain/langgraph";
import { isSubject, refuse } from "../contract/define.ts";
import type { Eval, EvalCase } from "../contract/definition.ts";
import type { Workspace } from "./workspace.ts";

export type State = Record<string, unknown> & { __interrupt__?: Interrupt<unknown>[] };

/** What a trial uses of an agent. */
export interface Runner {
  invoke(input: unknown, config: RunnableConfig & { context?: unknown }): Promise<State>;
  getState(config: RunnableConfig): Promise<{ values: State }>;
  checkpointer: BaseCheckpointSaver;
  options?: { backend?: unknown };
}

/** A copy of the agent that stores its threads with the eval's. The agent that was given stays as it is. */
export async function openSubject(
  [name, source]: [string, Eval["agents"][string]],
  given: EvalCase,
  workspace: Workspace,
  checkpointer: BaseCheckpointSaver,
): Promise<Runner> {
  const parts = {
    get folder(): string {
      return workspace.takeFolder();
    },
    checkpointer,
    case: given,
  };
  let agent: unknown;
  try {
    agent = typeof source === "function" ? await source(parts) : source;
  } catch (cause) {
    throw new KeelsonError("INVALID_EVAL", `The agent "${name}" could not be made: ${messageOf(cause)}`, { cause });
  }
  if (!isSubject(agent)) refuse(`The function of "${name}" must return an agent or a compiled graph.`);

  const runner = agent.withConfig({} as never) as Runner;
  runner.checkpointer = checkpointer;
  const backend = runner.options?.backend;
  if (workspace.input.files && (backend instanceof FilesystemBackend || backend instanceof StoreBackend)) {
    refuse(
      `"${name}" has a backend of its own, so it would not see the files of "${given.id}". Give a function: ({ folder }) => createDeepAgent({ backend: new FilesystemBackend({ rootDir: folder }), … }).`,
    );
  }
  return runner;
}
