// A command can put the model's words in a file that it never names, through `cd`, `mv` or a script. So a line that
// the model had typed before its file was last changed is no source either.
import { stringsIn } from "@keelson/common";
import type { Runtime, ToolRequest } from "@keelson/engine";
import { backendOf } from "../workspace/index.ts";
import { isUrl } from "./address.ts";
import { AUTHORED_LENGTH, HIDDEN } from "./own-files.ts";
import { type Source, type Typed, toSource } from "./state.ts";

const WRITERS = ["execute", "write_file", "edit_file"];
/** A file system's clock runs a little behind that of the process. */
const CLOCK_LAG_MS = 20;

/** What the agents of this run have typed, in earlier runs too. A subagent's state shows none of its parent's. */
function typedInRun(runtime: Runtime, own: Typed): Map<string, string[]> {
  const { all, merged } = runtime.shared(typedInRun, () => ({ all: new Map(), merged: new WeakSet() }));
  if (!merged.has(own)) for (const [time, texts] of Object.entries(own)) all.set(time, texts);
  merged.add(own);
  return all;
}

/** What a call is about to type, if its agent has a shell. Call it before each tool runs. */
export async function noteTyping({ toolCall, state, runtime }: ToolRequest): Promise<Typed | undefined> {
  typedInRun(runtime, state._typed as Typed);
  if (!WRITERS.includes(toolCall.name) || !(await backendOf(state, runtime)).execute) return undefined;
  const { old_string: _, ...args } = toolCall.args;
  const typed = { [`${Date.now()} ${toolCall.id}`]: stringsIn(args) };
  typedInRun(runtime, typed);
  return typed;
}

/** The reading without the lines that are in one of the texts. Undefined if it has no other line. */
function without(reading: Source, texts: readonly string[]): Source | undefined {
  const isTyped = (line: string): boolean => texts.some((text) => text.includes(line.trim()));
  if (reading.text.split("\n").every(isTyped)) return undefined;
  const hide = (line: string): string => (line.trim().length >= AUTHORED_LENGTH && isTyped(line) ? HIDDEN : line);
  const { id: _id, readAt: _readAt, ...rest } = reading;
  const text = reading.text.replace(/.+/g, hide);
  return text === reading.text ? reading : toSource({ ...rest, text });
}

/** The readings without what the model had typed when their files were last changed. */
export async function withoutTyped(readings: Source[], { state, runtime }: ToolRequest): Promise<Source[]> {
  if (readings.length === 0) return readings;
  const typed = [...typedInRun(runtime, state._typed as Typed)];
  const typedBy = (time: number): string[] =>
    typed.flatMap(([key, texts]) => (Number.parseInt(key, 10) <= time ? texts : []));
  const all = typedBy(Infinity);
  const kept: (Source | undefined)[] = [];
  for (const reading of readings) {
    // Few readings have such a line, and only for those is the file opened again.
    if (all.length === 0 || isUrl(reading.source) || without(reading, all) === reading) kept.push(reading);
    else {
      const { data } = await (await backendOf(state, runtime)).readRaw(reading.source);
      kept.push(without(reading, typedBy(Date.parse(data?.modified_at ?? "") + CLOCK_LAG_MS)));
    }
  }
  return kept.filter((each) => each !== undefined);
}
