import type { Todo } from "keelson";
import { StatusIcon } from "../ui/status.tsx";

export function TodoList({ todos }: { todos: readonly Todo[] }) {
  return (
    <ol className="todos">
      {todos.map(({ content, status }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: todos have no id, and two may say the same
        <li key={index} className={status}>
          <StatusIcon status={status} />
          {content}
        </li>
      ))}
    </ol>
  );
}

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
