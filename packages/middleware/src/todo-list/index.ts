import { checkCount, checkOptions } from "@keelson/common";
import { createMiddleware, isFromUser, lastTurn, type Middleware, reminder } from "@keelson/engine";
import { z } from "zod/v4";
import { completionReminder, GUIDANCE, renderTodos, TOOL_DESCRIPTION } from "./prompts.ts";
import { todoEvents, todoSchema } from "./state.ts";
import { type Verify, writeTodosTool } from "./write-todos.ts";

export { type Todo, todoEvents } from "./state.ts";

/** The options of `todoListMiddleware`. */
export interface TodoListOptions {
  /** Replaces the guidance in the system prompt. */
  systemPrompt?: string;
  /** Replaces the description of `write_todos`. */
  toolDescription?: string;
  /** Checks an item that is newly marked completed. A reason, or false, sends it back to `in_progress`. */
  verify?: Verify;
  /**
   * Reminds a model that stops with open items: twice for each user message, or this many times. Then the run ends with
   * a `TODOS_OPEN` notice. Default: off.
   */
  requireCompletion?: boolean | number;
}

const REMINDER = "todo_reminder";
const stateSchema = z.object({ todos: z.array(todoSchema).default(() => []) });
type TodoList = Middleware<typeof stateSchema>;

function remindUpTo(most: number): TodoList["afterModel"] {
  return {
    canJumpTo: ["model"],
    hook({ messages, todos }, runtime) {
      const open = todos.filter(({ status }) => status !== "completed");
      if (open.length === 0 || lastTurn(messages).reply?.tool_calls?.length) return undefined;
      const sinceUser = messages.slice(messages.findLastIndex(isFromUser) + 1);
      if (sinceUser.filter(({ additional_kwargs }) => additional_kwargs.lc_source === REMINDER).length < most) {
        return { messages: [reminder(completionReminder(open), REMINDER)], jumpTo: "model" };
      }
      const message = `The model stopped with open items:\n${renderTodos(open)}`;
      return runtime.emit({ type: "notice", code: "TODOS_OPEN", message });
    },
  };
}

/** Gives the model `write_todos`, and keeps the list in state as `todos`, where no summary can lose it. */
export function todoListMiddleware(options: TodoListOptions = {}): TodoList {
  checkOptions("todoListMiddleware", options, ["systemPrompt", "toolDescription", "verify", "requireCompletion"]);
  const { systemPrompt = GUIDANCE, toolDescription = TOOL_DESCRIPTION, verify, requireCompletion = false } = options;
  const reminders = requireCompletion === true ? 2 : Number(requireCompletion);
  checkCount("requireCompletion", reminders);
  return createMiddleware({
    name: "TodoListMiddleware",
    stateSchema,
    events: todoEvents,
    systemPrompt,
    tools: [writeTodosTool(toolDescription, verify)],
    anchor: ({ todos }) => (todos.length > 0 ? `Your todo list at this point:\n${renderTodos(todos)}` : undefined),
    afterModel: reminders > 0 ? remindUpTo(reminders) : undefined,
  });
}
