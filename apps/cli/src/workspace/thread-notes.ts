import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { messageOf } from "../exit.ts";
import type { AgentFlags } from "../flags.ts";
import { digest, homePath } from "../settings/home.ts";
import { safe } from "../terminal/text.ts";

/** How the command last ran a thread, so that it can be reopened from anywhere by its id alone. */
export interface ThreadNote {
  /** Where its settings files are. */
  folder: string;
  flags: AgentFlags;
  /** What the user has allowed for this thread: tools, and `fetch_url` for a host. */
  allowed: string[];
  /** What file tools did, by path. The messages would not tell, since they leave out subagents. */
  changes: Record<string, string>;
  /** By the id of a waiting call, the version of its file that the user was shown. */
  shown?: Record<string, string> | undefined;
}

/** Notes are kept outside the database. One that came from elsewhere could otherwise load code or lift approvals. */
export class ThreadNotes {
  readonly #database: string;

  constructor(database: string) {
    this.#database = database;
  }

  #path(threadId: string): string {
    return homePath("notes", `${digest([this.#database, threadId])}.json`);
  }

  get(threadId: string): ThreadNote | undefined {
    try {
      return JSON.parse(readFileSync(this.#path(threadId), "utf8"));
    } catch {
      return undefined;
    }
  }

  /** A thread works without its note, so a home that cannot be written is only worth a warning. */
  set(threadId: string, note: ThreadNote): void {
    const path = this.#path(threadId);
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(path, JSON.stringify(note), { mode: 0o600 });
    } catch (error) {
      process.stderr.write(safe(`This thread will not remember its flags: ${messageOf(error)}\n`));
    }
  }

  /** A fork works where its source did, and asks for every approval afresh. */
  fork(from: string, to: string): void {
    const note = this.get(from);
    if (note) this.set(to, { ...note, allowed: [] });
    else this.delete(to);
  }

  delete(threadId: string): void {
    rmSync(this.#path(threadId), { force: true });
  }
}
