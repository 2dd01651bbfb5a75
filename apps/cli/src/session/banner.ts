import { homedir } from "node:os";
import { sep } from "node:path";
import { usageLine } from "../render/usage.ts";
import { safe, wrap } from "../terminal/text.ts";
import type { Frontend } from "./frontend.ts";
import type { Thread } from "./thread.ts";

function shortPath(path: string): string {
  return `${path}${sep}`.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;
}

export function printBanner({ id, workspace }: Thread, frontend: Frontend): void {
  if (frontend.json) return;
  const { paint, width } = frontend.canvas;
  const facts = [workspace.label, workspace.dir && shortPath(workspace.dir), `thread ${id}`]
    .filter(Boolean)
    .join(" · ");
  frontend.print(wrap(`${paint.bold("keelson")} ${paint.dim(`· ${safe(facts)}`)}`, width));
  for (const note of workspace.notes) frontend.note(note);
}

export async function printUsage(thread: Thread, frontend: Frontend): Promise<void> {
  const usage = (await thread.database.threads.get(thread.id))?.usage;
  if (!usage || frontend.json) return;
  frontend.print([""]);
  frontend.note(usageLine(usage, thread.contextTokens, thread.workspace.meter, frontend.canvas.width));
}

/** A command to copy, so it is left for the terminal to wrap. */
export function printHint(frontend: Frontend, label: string, command: string): void {
  if (!frontend.json) frontend.print([`${frontend.canvas.paint.dim(label)} ${safe(command)}`]);
}
