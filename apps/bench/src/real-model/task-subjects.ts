import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { createDeepAgent } from "deepagents";
import * as keelson from "keelson";
import type { Eval } from "keelson/evals";
import { todoListMiddleware } from "langchain";
import type { Task } from "./task-kinds.ts";

/** Each library with its default prompts and its todo list. `builds` are other builds of Keelson, by name. */
export function taskEval(
  tasks: Record<string, Task>,
  modelFor: (task: Task) => BaseChatModel,
  builds: Record<string, typeof keelson> = {},
): Pick<Eval, "agents" | "cases"> {
  type Subject = Eval["agents"][string];
  const shared = (task: Task) => ({ model: modelFor(task), tools: task.tools?.() ?? [] });
  const theirs: Subject = ({ case: { id } }) =>
    createDeepAgent({ ...shared(tasks[id] as Task), middleware: [todoListMiddleware()] } as never);
  const ours =
    (build: typeof keelson): Subject =>
    ({ case: { id } }) => {
      const task = tasks[id] as Task;
      const middleware = [build.todoListMiddleware(), ...(task.kind === "A plan" ? [build.planMiddleware()] : [])];
      return build.createDeepAgent({ ...shared(task), middleware });
    };
  const others = Object.entries(builds).map(([name, build]) => [name, ours(build)]);
  return {
    agents: { deepagents: theirs, Keelson: ours(keelson), ...Object.fromEntries(others) },
    cases: Object.entries(tasks).map(([id, task]) => ({ id, ...task.case })),
  };
}
