import { AsyncLocalStorage } from "node:async_hooks";
import { acceptFile, type FileInput, type Files, normalizePath } from "@keelson/backends";
import { isRecord, messageOf } from "@keelson/common";
import { lastTurn, type Sifting, type ToolRequest } from "@keelson/engine";
import { DeltaValue, StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";
import { callsOf, RARE_SNAPSHOTS } from "../shared/index.ts";
import { type FileWrites, isStamped, reduceFiles, stampChanges } from "./conflicts.ts";
import { withoutSuperseded } from "./superseded.ts";

export interface FilesState {
  files: Files;
}

/** A tool returns its writes to the engine, past every wrapper, so the check of a write is where they are stamped. */
const parallelCall = new AsyncLocalStorage<{ seen: Files; position: number } | undefined>();

/** Runs a call so that, if its turn has others, its writes to `files` record the version that they were based on. */
export function stampingWrites<T>({ state, toolCall }: ToolRequest, run: () => T): T {
  const calls = callsOf(lastTurn(state.messages).reply);
  const position = calls.length > 1 ? calls.findIndex(({ id }) => id === toolCall.id) : -1;
  if (position >= 0) return parallelCall.run({ seen: (state.files ?? {}) as Files, position }, run);
  return parallelCall.getStore() ? parallelCall.run(undefined, run) : run();
}

const alreadyChecked = new WeakSet<object>();

/**
 * Checks writes now, with the stamps of this tool call or with none. By the time that the engine checks them, the
 * call is over, and they would be taken for those of the call around it.
 */
export function checkedNow(writes: FileWrites, request?: ToolRequest): FileWrites {
  const check = (): FileWrites => checkWrites(writes);
  const checked = request ? stampingWrites(request, check) : parallelCall.run(undefined, check);
  alreadyChecked.add(checked);
  return checked;
}

function isFileInput(value: unknown): value is FileInput {
  if (value instanceof Uint8Array) return true;
  const content = isRecord(value) ? value.content : typeof value === "string" && value;
  const isLines = Array.isArray(content) && content.every((line) => typeof line === "string");
  return typeof content === "string" || isLines || content instanceof Uint8Array;
}

function checkWrites(given: unknown): FileWrites {
  if (!isRecord(given)) throw new Error('Give files by path, as in { "/notes.md": "text" }.');
  if (alreadyChecked.has(given)) return given as FileWrites;
  const entries = Object.entries(given as FileWrites).map(([key, write]) => {
    const path = normalizePath(key);
    if (path === "/") throw new Error(`"${key}" is not the path of a file.`);
    if (write === null || isStamped(write)) return [path, write];
    if (isFileInput(write)) return [path, acceptFile(path, write)];
    throw new Error(`${key} must be a string, bytes, an object with content, or null to delete it.`);
  });
  const writes: FileWrites = Object.fromEntries(entries);
  const call = parallelCall.getStore();
  return call ? stampChanges(call.seen, writes, { position: call.position }) : writes;
}

const writesSchema = z.any().transform((given, context): FileWrites => {
  try {
    return checkWrites(given);
  } catch (error) {
    context.issues.push({ code: "custom", message: messageOf(error), input: given });
    return z.NEVER;
  }
});

export type FilesField = DeltaValue<Files, Record<string, FileInput | null>>;

export const filesField = new DeltaValue(z.record(z.string(), z.any()).default(() => ({})) as never, {
  inputSchema: writesSchema as never,
  reducer: Object.assign(reduceFiles, { sift: withoutSuperseded } satisfies Sifting),
  snapshotFrequency: RARE_SNAPSHOTS,
}) as FilesField;

export const filesSchema: StateSchema<{ files: FilesField }> = new StateSchema({ files: filesField });
