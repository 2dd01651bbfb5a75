import type { CheckpointTuple, Interrupt } from "@langchain/langgraph";

/** The channels of LangGraph's own pending writes, and of ours. Both are part of the stored format. */
export const CHANNEL = {
  error: "__error__",
  interrupt: "__interrupt__",
  resume: "__resume__",
  returned: "__return__",
  sends: "__pregel_tasks",
  journal: "keelson:journal",
  inbox: "keelson:inbox",
} as const;

const SIGNALS = new Set<string>([CHANNEL.error, CHANNEL.interrupt, CHANNEL.resume, CHANNEL.journal, CHANNEL.inbox]);

/** True for a write that shows that its task finished. */
export function isOutput(channel: string): boolean {
  return !SIGNALS.has(channel);
}

/** A thread's latest checkpoint, with what has been written since. */
export type SavedStep = Pick<CheckpointTuple, "pendingWrites"> | undefined;

export function writtenTo<T>(saved: SavedStep, channel: string): T[] {
  return (saved?.pendingWrites ?? []).filter(([, each]) => each === channel).map(([, , value]) => value as T);
}

export function finishedTasks(saved: SavedStep): Set<string> {
  return new Set((saved?.pendingWrites ?? []).filter(([, channel]) => isOutput(channel)).map(([task]) => task));
}

/**
 * The pauses of a thread. LangGraph keeps an interrupt on record after it is answered, so those of
 * finished tasks are dropped, and those whose answer was stored just before a crash are set apart.
 */
export function pausesOf(saved: SavedStep): { waiting: Interrupt<unknown>[]; answered: Record<string, unknown> } {
  const writes = saved?.pendingWrites ?? [];
  const finished = finishedTasks(saved);
  const find = (task: string | undefined, channel: string): unknown =>
    writes.find(([id, each]) => id === task && each === channel)?.[2];
  const waiting = new Map<string | undefined, Interrupt<unknown>>();
  const answered: Record<string, unknown> = {};
  for (const [task, channel, value] of writes) {
    if (channel !== CHANNEL.interrupt || finished.has(task)) continue;
    for (const pause of [value].flat() as Interrupt<unknown>[]) {
      const answers = find(pause.id, CHANNEL.resume) as unknown[] | undefined;
      if (pause.id && answers && !find(task, CHANNEL.error)) answered[pause.id] = answers.at(-1);
      else waiting.set(pause.id, pause);
    }
  }
  return { waiting: [...waiting.values()].filter(({ id = "" }) => !(id in answered)), answered };
}
