// How LangGraph records a step that has not ended: as "pending writes" on the checkpoint that scheduled it.
import { type Checkpoint, type CheckpointTuple, type Interrupt, START } from "@langchain/langgraph";

/** The channels of LangGraph's own pending writes, and of ours. Both are part of the stored format. */
export const CHANNEL = {
  error: "__error__",
  interrupt: "__interrupt__",
  resume: "__resume__",
  /** What a `task()` inside a node returned. */
  returned: "__return__",
  sends: "__pregel_tasks",
  journal: "keelson:journal",
  inbox: "keelson:inbox",
  record: "keelson:record",
  spent: "keelson:spent",
} as const;

const NOT_OUTPUT = new Set<string>([CHANNEL.error, CHANNEL.interrupt, CHANNEL.resume]);

/** The task under which the update of a `Command` input is written. */
export const COMMAND_TASK = "00000000-0000-0000-0000-000000000000";

/** True for a write that shows that its task finished. */
export function isOutput(channel: string): boolean {
  return !NOT_OUTPUT.has(channel) && !channel.startsWith("keelson:");
}

/** False for the channels by which LangGraph and the engine schedule work. */
export function isStateChannel(channel: string): boolean {
  return !/^(branch:|join:|keelson:|__\w+__$|__pregel_)/.test(channel);
}

/** What has been written since a checkpoint. A thread that has no checkpoint yet gives undefined. */
export type SavedStep = Pick<CheckpointTuple, "pendingWrites"> | undefined;

export function writtenTo<T>(saved: SavedStep, channel: string): T[] {
  return (saved?.pendingWrites ?? []).filter(([, each]) => each === channel).map(([, , value]) => value as T);
}

export function finishedTasks(saved: SavedStep): Set<string> {
  return new Set((saved?.pendingWrites ?? []).filter(([, channel]) => isOutput(channel)).map(([task]) => task));
}

/** An input is stored whole in one checkpoint, and merged into the state in the next. This reads it from the first. */
export function acceptedInput(checkpoint: Checkpoint | undefined): Record<string, unknown> | undefined {
  return checkpoint?.channel_values[START] as Record<string, unknown> | undefined;
}

/** The checkpoint with an accepted input, which a run that continues from it merges first. */
export function withAcceptedInput(checkpoint: Checkpoint, input: unknown, version: number): Checkpoint {
  return {
    ...checkpoint,
    channel_values: { ...checkpoint.channel_values, [START]: input },
    channel_versions: { ...checkpoint.channel_versions, [START]: version },
  };
}

/** The state that a checkpoint stores anew. A snapshot is left out: it is made of writes that were stored before. */
export function changedValues(
  { channel_values }: Checkpoint,
  newVersions: object = channel_values,
): [string, unknown][] {
  const isNew = (key: string): boolean => key in newVersions && isStateChannel(key);
  return Object.entries(channel_values).filter(([key, value]) => isNew(key) && !isSnapshot(value));
}

/** True for the whole value of a delta channel, which a checkpoint holds now and then. */
export function isSnapshot(value: unknown): boolean {
  return Object(value).lg_name === "DeltaSnapshot";
}

/** The whole value of a delta channel, from a checkpoint that holds one. */
export function snapshotIn<T>(stored: unknown): T | undefined {
  return (Object(stored).lg_name === "DeltaSnapshot" ? Object(stored).value : stored) as T | undefined;
}

/** True if the checkpoint's next step is tool calls, which are the only tasks that the engine starts with `Send`. */
export function schedulesCalls({ channel_values }: Checkpoint): boolean {
  return Boolean((channel_values[CHANNEL.sends] as unknown[] | undefined)?.length);
}

/** True unless the graph ended at this checkpoint. */
export function schedulesWork(checkpoint: Checkpoint): boolean {
  const startsNode = (channel: string): boolean => channel === START || channel.startsWith("branch:to:");
  return schedulesCalls(checkpoint) || Object.keys(checkpoint.channel_values).some(startsNode);
}

/** The tasks of a checkpoint's next step: the node of each, and what it is sent, if it is started with `Send`. */
export function scheduledTasks({ channel_values }: Checkpoint): { node: string; args?: unknown }[] {
  const started = Object.keys(channel_values).flatMap((channel) => channel.match(/^branch:to:(.+)/)?.[1] ?? []);
  const sent = (channel_values[CHANNEL.sends] ?? []) as { node: string; args: unknown }[];
  return [...started.map((node) => ({ node })), ...sent];
}

/** LangGraph reads a resume value as answers by id when its keys have this form. */
export function isInterruptId(key: string): boolean {
  return /^[0-9a-f]{32}$/.test(key);
}

/**
 * The pauses of a thread. LangGraph keeps an interrupt on record after it is answered, so those of finished tasks are
 * dropped. `answered` has the answers that were stored just before a crash, and that no task has acted on yet.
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
