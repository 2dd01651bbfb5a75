import type { Todo } from "keelson";
import { StatusIcon } from "./status.tsx";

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
