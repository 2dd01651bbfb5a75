import { createTool, type State, type Tool, type ToolContext, toolResult } from "@keelson/engine";
import { Command } from "@langchain/langgraph";
import { z } from "zod/v4";
import { renderTodos } from "./prompts.ts";
import { type Todo, todoSchema } from "./state.ts";

export type TodoState = State & { todos: Todo[] };

/** Returns a reason, or false, to send an item back. Anything else accepts it. */
export type Verify = (todo: Todo, state: TodoState) => Verdict | Promise<Verdict>;
type Verdict = string | boolean | undefined;

async function refusal(verify: Verify | undefined, todo: Todo, state: TodoState): Promise<string | undefined> {
  const wasDone = state.todos.some(({ content, status }) => content === todo.content && status === "completed");
  if (!verify || todo.status !== "completed" || wasDone) return undefined;
  const verdict = await verify(todo, state);
  return verdict === false ? "It did not pass verification." : (typeof verdict === "string" && verdict) || undefined;
}

export function writeTodosTool(description: string, verify: Verify | undefined): Tool {
  const schema = z.object({ todos: z.array(todoSchema).describe("Every item, finished ones too") });
  const write = async (input: z.output<typeof schema>, { state, toolCall, runtime }: ToolContext<TodoState>) => {
    const todos: Todo[] = [];
    const sentBack: string[] = [];
    for (const todo of input.todos) {
      const reason = await refusal(verify, todo, state);
      todos.push(reason ? { ...todo, status: "in_progress" } : todo);
      if (reason) sentBack.push(`"${todo.content}" is not accepted as completed. ${reason}`);
    }
    runtime.emit({ type: "todos", todos });
    const text = [`Todo list:\n${renderTodos(todos)}`, ...sentBack].join("\n\n");
    return new Command({ update: { todos, messages: [toolResult(toolCall, text)] } });
  };
  return createTool({ name: "write_todos", description, schema, resource: "todos", idempotent: true, run: write });
}
