import type { Todo } from "keelson";
import { TodoList } from "../ui/todo-list.tsx";

export function TodoSection({ todos }: { todos: readonly Todo[] }) {
  const done = todos.filter(({ status }) => status === "completed").length;
  return (
    <section aria-label="Todos">
      <div className="section-head">
        <h2>Todos</h2>
        <span className="aside" role="status">
          {done} of {todos.length} done
        </span>
      </div>
      <progress value={done} max={todos.length} aria-label="Todos done" />
      <TodoList todos={todos} />
    </section>
  );
}
