import type { Rewind, RewindOptions } from "keelson/rewind";
import { type Canvas, columns, count, oneLine, wrap } from "../terminal/text.ts";
import type { Frontend } from "./frontend.ts";
import type { Thread } from "./thread.ts";

const ACTIONS = {
  restore: "goes back to what it was",
  remove: "is deleted",
  conflict: "stays: someone else has changed it",
  unsaved: "stays: there is no copy of it",
};

export function stuckIn({ files }: Rewind): string[] {
  return files.filter(({ action }) => action === "conflict" || action === "unsaved").map(({ path }) => path);
}

export function rewindLines(rewind: Rewind, { paint, width }: Canvas): string[] {
  const stuck = stuckIn(rewind);
  const rows = rewind.files.map(({ path, action }) => [
    oneLine(path),
    (stuck.includes(path) ? paint.yellow : paint.dim)(ACTIONS[action]),
  ]);
  const files = rows.length > 0 ? "" : " No file changes.";
  return [
    ...wrap(
      `Back to before ${paint.bold(`"${oneLine(rewind.message.text, 60)}"`)}, which drops ${count(rewind.messages, "message")}.${files}`,
      width,
    ),
    ...columns(rows, width),
    ...wrap(paint.dim("What shell commands and MCP tools did is not undone."), width),
  ];
}

export async function rewindThread(thread: Thread, options: RewindOptions): Promise<Rewind> {
  const done = await (await import("keelson/rewind")).rewind(thread.agent, thread.config, options);
  if (!options.dryRun)
    thread.noteUndone(done.files.map(({ path }) => path).filter((path) => !stuckIn(done).includes(path)));
  return done;
}

/** Shows what would change, and does it if the person agrees. */
export async function askAndRewind(
  thread: Thread,
  frontend: Frontend,
  options: RewindOptions,
): Promise<Rewind | undefined> {
  const preview = await rewindThread(thread, { ...options, dryRun: true });
  const answer = await frontend.converse(({ screen, keyboard }) => {
    screen.print(rewindLines(preview, screen));
    return keyboard.interject("Undo? [y/N]");
  });
  if (!/^y(es)?$/i.test(answer?.normalize("NFKC").trim() ?? "")) return undefined;
  return rewindThread(thread, { messageId: preview.message.id, leave: stuckIn(preview) });
}
