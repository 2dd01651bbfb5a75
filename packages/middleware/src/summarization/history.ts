import type { Runtime, State, Update } from "@keelson/engine";
import { asFileText, digest, harnessBackendOf } from "../workspace/index.ts";

/** A file is rewritten whole on each append, so a long thread goes on in a new one, or its cost would be quadratic. */
const ROLL_OVER_AT = 256_000;

/** How much history has been written: the number of files, and the length of the last. */
export interface History {
  stem: string;
  files: number;
  length: number;
}

function pathOf({ stem }: History, file: number): string {
  return file === 1 ? `${stem}.md` : `${stem}.${file}.md`;
}

export function historyPaths(history: History | undefined): string[] {
  return history ? [pathOf(history, 1), pathOf(history, history.files)] : [];
}

/** Named after the newest message at the first summary, so each thread, branch and subagent run has its own. */
export function newHistory(folder: string, threadId: unknown, messageId: unknown): History {
  const id = digest(`${threadId}/${messageId}`);
  return { stem: `${folder.replace(/\/$/, "")}/session_${id}`, files: 1, length: 0 };
}

/** With its cleared results, what one summary covers can be many times the window, and too much for one file. */
function fileSized(entries: readonly string[]): string[] {
  const texts = [""];
  for (const entry of entries)
    texts.push((texts.at(-1) as string).length >= ROLL_OVER_AT ? entry : texts.pop() + entry);
  return texts;
}

/** Appends entries. It starts from the recorded length, so an append that is repeated after a crash adds nothing twice. */
export async function appendHistory(
  state: State,
  runtime: Runtime,
  before: History,
  entries: readonly string[],
): Promise<{ history: History; files: Update | undefined }> {
  const workspace = await harnessBackendOf(state, runtime);
  let history = before;
  let written: Update | undefined;
  for (const text of fileSized(entries)) {
    const rolls = history.length >= ROLL_OVER_AT;
    const files = history.files + Number(rolls);
    const path = pathOf(history, files);
    const stored = rolls || history.length === 0 ? undefined : (await workspace.readRaw(path)).data?.content;
    const content = (typeof stored === "string" ? stored.slice(0, history.length) : "") + asFileText(text);
    const { error, filesUpdate } = await workspace.write(path, content);
    if (error) throw new Error(error);
    history = { stem: history.stem, files, length: content.length };
    if (filesUpdate) written = { ...written, ...filesUpdate };
  }
  return { history, files: written };
}
