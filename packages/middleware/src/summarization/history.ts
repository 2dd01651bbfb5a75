import { createHash } from "node:crypto";
import type { Runtime, State, Update } from "@keelson/engine";
import { asFileText, openWorkspace } from "../workspace/index.ts";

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
  const id = createHash("sha256").update(`${threadId}/${messageId}`).digest("hex").slice(0, 8);
  return { stem: `${folder.replace(/\/$/, "")}/session_${id}`, files: 1, length: 0 };
}

/** Appends text. It starts from the recorded length, so an append that is repeated after a crash adds nothing twice. */
export async function appendHistory(
  state: State,
  runtime: Runtime,
  before: History,
  text: string,
): Promise<{ history: History; update: Update }> {
  const workspace = openWorkspace(state, runtime);
  const rolls = before.length >= ROLL_OVER_AT;
  const files = before.files + Number(rolls);
  const path = pathOf(before, files);
  const stored = rolls || before.length === 0 ? undefined : (await workspace.readRaw(path)).data?.content;
  const content = (typeof stored === "string" ? stored.slice(0, before.length) : "") + asFileText(text);
  const { error, filesUpdate } = await workspace.write(path, content);
  if (error) throw new Error(error);
  return {
    history: { stem: before.stem, files, length: content.length },
    update: filesUpdate ? { files: filesUpdate } : {},
  };
}
