import { createHash } from "node:crypto";
import { type Backend, FileError, type Files, normalizePath, replaceText } from "@keelson/backends";
import type { ToolCall } from "@keelson/engine";
import { DENIED, guarded } from "./guarded.ts";
import { PERMISSIONS } from "./permissions.ts";
import { backendOf } from "./workspace.ts";

/** What a call of `write_file`, `edit_file` or `delete` would do to its file. */
export interface FilePreview {
  path: string;
  /** What is there now. `other` is a folder, or a file that cannot be read as text. */
  found: "text" | "nothing" | "other";
  /** The file's text now. It is empty if `found` is not `"text"`. */
  before: string;
  /** The text that the call would leave. It is empty for `delete`. */
  after: string;
  /** Why the call would fail, or why `before` is not the file's content. */
  problem?: string;
  /**
   * A fingerprint of the file as it is. Give it back as a decision's `shown`, and the decision holds only while the
   * file is the same.
   */
  shown?: string;
}

type Action = Pick<ToolCall, "name" | "args">;
type Surroundings = Parameters<typeof backendOf>[1];

export function changedPath({ name, args }: Action): string | undefined {
  const path = args.file_path ?? args.path;
  return ["write_file", "edit_file", "delete"].includes(name) && typeof path === "string" ? path : undefined;
}

/** Undefined for a file in the thread's state, which nothing can change while the thread waits. */
async function versionOf(backend: Backend, given: string, state: { files?: Files }): Promise<string | undefined> {
  const { data } = await backend.readRaw(given);
  if (data && state.files?.[normalizePath(given, backend.workingDirectory)]) return undefined;
  const content = data ? ["file", data.content] : ["listing", JSON.stringify((await backend.ls(given)).files ?? [])];
  return createHash("sha256").update(content.join(":")).digest("base64url");
}

/** True if the file that a call changes is no longer the one that `shown` names. */
export async function hasChanged(call: Action, shown: string, state: object, runtime: Surroundings): Promise<boolean> {
  const path = changedPath(call);
  const now = path && (await versionOf(await backendOf(state, runtime), path, state));
  return Boolean(now) && now !== shown;
}

function outcomeOf({ name, args }: Action, path: string, before: string): Pick<FilePreview, "after" | "problem"> {
  if (name !== "edit_file") return { after: name === "delete" ? "" : String(args.content ?? "") };
  const edit = { oldText: String(args.old_string), newText: String(args.new_string), replaceAll: !!args.replace_all };
  try {
    return { after: replaceText(path, before, edit).text };
  } catch (error) {
    if (error instanceof FileError) return { after: before, problem: `This edit would fail: ${error.message}` };
    throw error;
  }
}

/** Undefined if the call is no change to a file. The agent's permissions apply. */
export async function previewChange(
  call: Action,
  state: object,
  runtime: Surroundings,
): Promise<FilePreview | undefined> {
  const path = changedPath(call);
  if (path === undefined) return undefined;
  const whole = await backendOf(state, runtime);
  const backend = guarded(whole, runtime.agent.provided(PERMISSIONS));
  // The version is read first. If the file changes in between, the question is asked again, which is the safe side.
  const version = await versionOf(whole, path, state);
  const { data, error = `${path} is a binary file.` } = await backend.readRaw(path);
  const isText = data !== undefined && !data.encoding;
  const found = isText ? "text" : /not found\W*$|ENOENT|' not found/i.test(error) ? "nothing" : "other";
  const before = isText ? data.content : "";
  const shown = error.startsWith(DENIED) ? undefined : version;
  const preview = { path, found, before, ...(shown && { shown }) } as const;
  if (found === "text" || call.name === "write_file") {
    const problem = found === "other" && `What is there now cannot be shown: ${error}`;
    return { ...preview, ...outcomeOf(call, path, before), ...(problem && { problem }) };
  }
  const isFine = call.name === "delete" && found === "other";
  return { ...preview, after: "", ...(!isFine && { problem: `This call would fail: ${error}` }) };
}
