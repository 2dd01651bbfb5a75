import { isRecord, KeelsonError } from "@keelson/common";
import { getInteropZodObjectShape, interopSafeParse, isInteropZodObject } from "@langchain/core/utils/types";
import type { Interrupt } from "@langchain/langgraph";
import type { InputOf, StopReason, Usage } from "./state.ts";

/**
 * What the engine itself reports.
 *
 * - `text` and `reasoning` never come from a summary or from planning.
 * - `retry` voids the text and reasoning streamed since this agent's last `usage` event.
 * - `usage` ends a model turn. It has the thread's total, and in `contextTokens` the size of that turn.
 * - `steer` comes when the model is given the message.
 * - `notice` has a code from docs/errors.md. With no listener it goes to `console.warn`.
 * - `approval` means that the run has paused for a person, and comes only once the pause is stored.
 * - `done` is `waiting` at `interruptBefore` or `interruptAfter`. With no checkpointer it is then `stopped`, as
 *   `breakpoint`.
 */
export type EngineEvent =
  | { type: "text"; text: string }
  | { type: "reasoning"; text: string }
  | { type: "retry"; attempt: number; reason: string }
  | { type: "usage"; usage: Usage; contextTokens: number }
  | { type: "tool_start"; callId: string; name: string; args: Record<string, unknown> }
  | { type: "tool_end"; callId: string; name: string; status: "success" | "error"; text: string; durationMs: number }
  | { type: "steer"; text: string }
  | { type: "notice"; code: string; message: string }
  | { type: "approval"; interrupt: Interrupt<unknown> }
  | { type: "done"; status: "finished" | "waiting" | "stopped"; stopReason?: StopReason };

/** An event of any type, as it is given to `runtime.emit`. */
export type AnyEvent = { type: string } & Record<string, unknown>;

// Zod types an empty object as one that has no key at all, not even `type`.
type Fields<Input> = Input extends Record<string, never> ? unknown : Input;

/** The events that a middleware's `events` declares. */
export type DeclaredEvent<Events> = Events extends object
  ? { [Type in keyof Events & string]: { type: Type } & Fields<InputOf<Events[Type]>> }[keyof Events & string]
  : never;

/** An event of the engine or of a middleware as listeners get it, with where and when it happened. */
export type RunEvent<Declared = never> = (EngineEvent | Declared) & {
  /** Subagent names from the root down; empty for the root agent. */
  agent: string[];
  /** The call that started this subagent or plan step. */
  parentCallId?: string;
  /** Milliseconds since the epoch. */
  at: number;
};

const ENGINE_EVENTS = "text reasoning retry usage tool_start tool_end steer notice approval done".split(" ");
const ENGINE_FIELDS = ["type", "agent", "parentCallId", "at"];

/** The type of an event as `runtime.emit` takes it: one of those declared, or any if none is. */
export type Emitted<Events> = unknown extends Events ? AnyEvent : DeclaredEvent<Events>;

/** Refuses a declaration that could not work, when its middleware or tool is made. */
export function checkEvents(owner: string, events: unknown = {}, code = "INVALID_MIDDLEWARE"): void {
  const refuse = (text: string): never => {
    throw new KeelsonError(code, `In the events of ${owner}, ${text}`);
  };
  const example = "give a zod object for each type, as in { progress: z.object({ percent: z.number() }) }.";
  if (!isRecord(events) || "~standard" in events) refuse(example);
  for (const [type, schema] of Object.entries(events as object)) {
    if (ENGINE_EVENTS.includes(type)) refuse(`"${type}" is an event of the engine. Rename yours.`);
    if (!isInteropZodObject(schema)) refuse(example);
    const taken = ENGINE_FIELDS.find((field) => field in getInteropZodObjectShape(schema));
    if (taken) refuse(`"${type}" has the field "${taken}", which the engine sets. Rename it.`);
  }
}

/** Refuses an event that does not fit its declaration. One of a type that nothing declares is sent unchecked. */
export function checkEvent(event: AnyEvent, declaring: readonly object[]): void {
  if (typeof event?.type !== "string") {
    throw new KeelsonError(
      "INVALID_EVENT",
      'emit takes one object with a type, such as { type: "progress", percent: 5 }.',
    );
  }
  const { type, ...fields } = event;
  const results = declaring.flatMap(({ events }: { events?: unknown }) =>
    Object.entries(events ?? {}).flatMap(([name, schema]) => (name === type ? interopSafeParse(schema, fields) : [])),
  );
  const [issue] = results.some(({ success }) => success) ? [] : (results[0]?.error?.issues ?? []);
  if (!issue) return;
  throw new KeelsonError(
    "INVALID_EVENT",
    `The "${type}" event is not valid. ${issue.path.join(".")}: ${issue.message}`,
  );
}
