import { randomInt } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Checkpointer, sqliteCheckpointer, type ThreadInfo } from "keelson/sqlite";
import { UsageError } from "../exit.ts";
import { homePath, resolvePath } from "../settings/home.ts";
import { ThreadNotes } from "./thread-notes.ts";

/** Without the letters and digits that look alike. */
const ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

export function newThreadId(): string {
  return Array.from({ length: 8 }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join("");
}

/** A word as it must be typed into a shell. */
export function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:@+-]+$/u.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export function databasePath(given: string | undefined): string {
  const named = given ?? (process.env.KEELSON_DB || undefined);
  return named === undefined ? homePath("threads.db") : resolvePath(".", named);
}

/** The file of threads that `--db` names, and the command's notes on them. */
export class Database {
  readonly path: string;
  readonly checkpointer: Checkpointer;
  readonly notes: ThreadNotes;
  /** What a later command needs to find this database. */
  readonly flag: string;

  /** Only a command that adds threads may `create` the file. For any other, a missing one is a mistyped path. */
  constructor(given: string | undefined, { create = false } = {}) {
    this.path = databasePath(given);
    const missing = !existsSync(this.path);
    if (missing && !create && (given !== undefined || process.env.KEELSON_DB))
      throw new UsageError(`There is no database at ${this.path}. Check the path.`);
    if (missing && create) mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    this.checkpointer = sqliteCheckpointer(missing && !create ? ":memory:" : this.path);
    this.notes = new ThreadNotes(this.path);
    this.flag = given === undefined ? "" : ` --db ${shellWord(given)}`;
  }

  get threads(): Checkpointer["threads"] {
    return this.checkpointer.threads;
  }

  async require(id: string): Promise<ThreadInfo> {
    const thread = await this.threads.get(id);
    if (thread) return thread;
    throw new UsageError(`There is no thread "${id}" in ${this.path}. See: keelson threads list${this.flag}`);
  }

  /** The latest thread of a folder. The usual database holds every project's, so only a named one falls back to any. */
  async latest(folder: string): Promise<ThreadInfo> {
    const { threads } = await this.threads.list({ limit: 500 });
    const here = threads.find(({ id }) => {
      const note = this.notes.get(id);
      return note?.folder === folder || note?.flags.dir === folder;
    });
    // A background subagent keeps a thread of its own, which no person began.
    const thread = here ?? (this.flag ? threads.find(({ id }) => !id.includes(":task:")) : undefined);
    if (thread) return thread;
    throw new UsageError(`There is no thread to continue in ${folder}. See: keelson threads list${this.flag}`);
  }

  async fork(source: string, options: { id?: string; checkpointId?: string } = {}): Promise<ThreadInfo> {
    await this.require(source);
    const fork = await this.threads.fork(source, { ...options, id: options.id ?? newThreadId() });
    this.notes.fork(source, fork.id);
    return fork;
  }

  /** Does some work, and closes the file whatever happens. */
  async use<T>(work: (database: this) => Promise<T>): Promise<T> {
    try {
      return await work(this);
    } finally {
      await this.checkpointer.close();
    }
  }
}
