import { isRecord } from "@keelson/common";
import { type BaseMessage, BaseMessageChunk } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { StreamMode } from "@langchain/langgraph";
import { publicValues } from "./plain.ts";
import { toCheckpoint } from "./state.ts";

export const MODES = [
  "values",
  "updates",
  "custom",
  "messages-tuple",
  "messages",
  "tasks",
  "checkpoints",
  "debug",
  "tools",
] as const;

/** The mode that a client names to get this event. Nothing, for those that every reader gets. */
export function modeOf(event: string): string | undefined {
  const [name = ""] = event.split("|");
  if (name === "messages") return "messages-tuple";
  return MODES.find((mode) => mode === name.split("/")[0]);
}

export function graphModes(modes: readonly string[]): StreamMode[] {
  return [...new Set(modes.map((mode) => (mode === "messages-tuple" ? "messages" : (mode as StreamMode))))];
}

type Fields = Record<string, unknown>;

/** A config holds the run's live objects, of which only the place in the thread may leave. */
function checkpointChunk({ config, parentConfig, values, tasks, ...rest }: Fields): Fields {
  const place = (given: unknown): unknown => given && { configurable: toCheckpoint(given as RunnableConfig) };
  return {
    ...rest,
    values: publicValues(values),
    tasks: (tasks as Fields[]).map(({ state: _, ...task }) => task),
    config: place(config),
    parent_config: place(parentConfig),
    checkpoint: toCheckpoint(config as RunnableConfig),
    parent_checkpoint: toCheckpoint(parentConfig as RunnableConfig),
  };
}

/** The input of most tasks is the whole state, which would make each step cost more than the last. */
function taskChunk(task: Fields): Fields {
  if ("result" in task) return { ...task, result: publicValues(task.result) };
  return isRecord(task.input) && "messages" in task.input ? { ...task, input: {} } : task;
}

function shape(mode: string, chunk: unknown): unknown {
  const fields = chunk as Fields;
  switch (mode) {
    case "values":
      return publicValues(chunk);
    case "updates":
      return Object.fromEntries(Object.entries(fields).map(([node, update]) => [node, publicValues(update)]));
    case "checkpoints":
      return checkpointChunk(fields);
    case "tasks":
      return taskChunk(fields);
    case "debug":
      return { ...fields, payload: shape(fields.type === "checkpoint" ? "checkpoints" : "tasks", fields.payload) };
    default:
      return chunk;
  }
}

/** Turns the chunks of one run into the protocol's events. */
export function chunkTranslator(
  modes: readonly string[],
  emit: (event: string, data: unknown) => void,
): (namespace: readonly string[], mode: string, chunk: unknown) => void {
  const growing = new Map<string, BaseMessage>();

  /** The older mode `messages` sends each message whole, again and again as it grows. */
  const emitWhole = (place: string, [piece, metadata]: [BaseMessage, unknown]): void => {
    const earlier = growing.get(place);
    const isSame = earlier !== undefined && earlier.id === piece.id;
    if (!isSame) emit("messages/metadata", { [piece.id ?? ""]: { metadata } });
    const isPartial = BaseMessageChunk.isInstance(piece);
    const whole = isSame && isPartial ? (earlier as BaseMessageChunk).concat(piece) : piece;
    if (isPartial) growing.set(place, whole);
    emit(isPartial ? "messages/partial" : "messages/complete", [whole]);
  };

  return (namespace, mode, chunk) => {
    if (mode === "messages" && modes.includes("messages")) emitWhole(namespace.join("|"), chunk as never);
    if (!modes.includes(mode === "messages" ? "messages-tuple" : mode)) return;
    emit([mode, ...namespace].join("|").replace(/[\t\r\n]/g, " "), shape(mode, chunk));
  };
}
