import { isRecord } from "@keelson/common";
import { acceptedInput, CHANNEL, pausesOf, type StopReason, schedulesWork, type Usage } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import type { Checkpoint, CheckpointTuple } from "@langchain/langgraph";
import type { ThreadInfo, ThreadStatus } from "./types.ts";

const TITLE_LENGTH = 80;

export interface Progress {
  todos?: ThreadInfo["todos"];
  usage?: Usage | undefined;
  stopReason?: StopReason | undefined;
}

export function progressOf({ channel_values: { todos, usage, stopReason } }: Checkpoint): string {
  const progress: Progress = { usage: isRecord(usage) ? (usage as object as Usage) : undefined };
  if (typeof stopReason === "string") progress.stopReason = stopReason as StopReason;
  if (Array.isArray(todos)) {
    progress.todos = { completed: todos.filter((todo) => todo?.status === "completed").length, total: todos.length };
  }
  return JSON.stringify(progress);
}

function userText(message: unknown): string {
  if (typeof message === "string") return message;
  if (!isRecord(message) || !["human", "user"].includes(String(message.type ?? message.role))) return "";
  const { content, additional_kwargs } = message as Partial<BaseMessage>;
  // A file that the command sends ahead of the user's words makes a poor title.
  if (additional_kwargs?.lc_source === "attachment") return "";
  return Array.isArray(content) ? content.map(({ text }) => text ?? "").join(" ") : String(content ?? "");
}

/** The first user message, as one short line with nothing in it that a terminal would act on. */
export function titleOf(messages: unknown): string | null {
  for (const message of [messages].flat()) {
    const start = userText(message)
      .trimStart()
      .slice(0, TITLE_LENGTH * 20);
    const letters = [
      ...start
        .toWellFormed()
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim(),
    ];
    if (letters.length > TITLE_LENGTH) return `${letters.slice(0, TITLE_LENGTH - 1).join("")}…`;
    if (letters.length > 0) return letters.join("");
  }
  return null;
}

export function inputMessages(checkpoint: Checkpoint): unknown {
  return acceptedInput(checkpoint)?.messages;
}

export function statusAt(checkpoint: Checkpoint): ThreadStatus {
  return schedulesWork(checkpoint) ? "unfinished" : "idle";
}

/** The status of a thread whose latest checkpoint has work to do, given what has been written on it. */
export function statusAfter(pendingWrites: CheckpointTuple["pendingWrites"] = []): ThreadStatus {
  if (pausesOf({ pendingWrites }).waiting.length > 0) return "waiting";
  return pendingWrites.some(([, channel]) => channel === CHANNEL.error) ? "error" : "unfinished";
}
