import { reveal } from "../model/format.ts";
import type { Pause } from "../model/view.ts";

/** The task or the step that a card belongs to. */
export function Asker({ asker: { step, task } }: Pick<Pause, "asker">) {
  if (task === undefined) return null;
  return (
    <p className="asker" title={task.slice(0, 2_000)}>
      <b>{step === undefined ? "Task" : `Step ${reveal(step)}`}</b> {reveal(task.slice(0, 2_000))}
    </p>
  );
}
