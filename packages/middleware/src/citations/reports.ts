// The report files that an answer names: finding, reading and marking them.
import { posix } from "node:path";
import type { Runtime, State, Update } from "@keelson/engine";
import { ToolMessage } from "@langchain/core/messages";
import { callsOf } from "../shared/index.ts";
import { backendOf, openWorkspace } from "../workspace/index.ts";
import { keyOf } from "./address.ts";
import { withoutMarks } from "./marks.ts";
import type { OwnFiles } from "./state.ts";

const REPORT = /\.(?:md|markdown|txt)$/i;

/** The reports that the agent wrote and that a text names, by path or by file name. */
export function reportsNamedIn(text: string, own: OwnFiles): string[] {
  const names = (name: string): boolean =>
    text.split(name).some((before, index, parts) => index < parts.length - 1 && !/[\w.-]$/.test(before));
  return Object.keys(own).filter((path) => {
    const name = posix.basename(path);
    return own[path] === "written" && REPORT.test(path) && (names(name) || names(encodeURI(name)));
  });
}

/** A replay runs no tool, so a file outside the state is as it is today, and is not the replay's to change. */
function isOutsideReplay(path: string, state: State, runtime: Runtime): boolean {
  return runtime.isReplay && !Object.hasOwn((state.files ?? {}) as object, path);
}

/** A file's text as the calls of this conversation have left it. */
function textFromCalls(path: string, { messages }: State, folder: string): string | undefined {
  const results = messages.filter((each) => ToolMessage.isInstance(each));
  const failed = new Set(results.filter(({ status }) => status === "error").map((each) => each.tool_call_id));
  let text: string | undefined;
  for (const { id = "", name, args } of messages.flatMap(callsOf)) {
    if (failed.has(id) || keyOf(posix.resolve(folder, String(args.file_path ?? args.path))) !== path) continue;
    const plain = (key: string): string => withoutMarks(String(args[key]));
    if (name === "write_file") text = plain("content");
    if (name === "edit_file") text = text?.replaceAll(plain("old_string"), () => plain("new_string"));
  }
  return text;
}

export async function readReport(path: string, state: State, runtime: Runtime): Promise<string | undefined> {
  if (isOutsideReplay(path, state, runtime)) {
    const text = textFromCalls(path, state, (await backendOf(state, runtime)).workingDirectory ?? "/");
    if (text !== undefined) return text;
  }
  const { data } = await openWorkspace(state, runtime, { permissions: true }).readRaw(path);
  return typeof data?.content === "string" && !data.encoding ? data.content : undefined;
}

export async function saveMarks(
  state: State,
  runtime: Runtime,
  reports: readonly { file?: string | undefined; text: string; original: string }[],
): Promise<Update> {
  const files = {};
  for (const { file = "", text, original } of reports) {
    if (text === original || isOutsideReplay(file, state, runtime)) continue;
    const { error, filesUpdate } = await openWorkspace(state, runtime, { permissions: true }).write(file, text);
    if (error) runtime.emit({ type: "notice", code: "CITATIONS_UNMARKED", message: `${file} has no marks. ${error}` });
    Object.assign(files, filesUpdate);
  }
  return Object.keys(files).length > 0 ? { files } : {};
}
