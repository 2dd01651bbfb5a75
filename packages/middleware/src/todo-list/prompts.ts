import type { Todo } from "./state.ts";

export const GUIDANCE = `For work of three or more steps, plan with write_todos before you start, and keep the list true as you go: mark an item in_progress when you begin it, and completed only once it is done. Revise the list when you learn more. A simple request needs no list.`;

export const TOOL_DESCRIPTION = "Replace your todo list. Send the whole list each time.";

const MARKS: Record<Todo["status"], string> = { pending: "[ ]", in_progress: "[~]", completed: "[x]" };

export function renderTodos(todos: readonly Todo[]): string {
  return todos.map(({ content, status }) => `${MARKS[status]} ${content}`).join("\n") || "(empty)";
}

export function completionReminder(open: readonly Todo[]): string {
  return `These todo items are still open:\n${renderTodos(open)}\nFinish them, or update the list and say why they cannot be done.`;
}
