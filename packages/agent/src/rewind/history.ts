import { createHash } from "node:crypto";
import { appendFile, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseJson } from "@keelson/common";
import type { Service } from "@keelson/engine";

const DAY_MS = 86_400_000;

/** The hash of a file's bytes, or null where there is no file. */
export type Version = string | null;

/** What one call did to one file. It is written before the call, and again with `after` once the call has ended. */
export interface FileChange {
  id: string;
  callId: string;
  path: string;
  /** Absent if the file could not be copied. */
  before?: Version;
  after?: Version;
  /** The topmost folder that the call had to make. */
  madeFolder?: string | undefined;
  /** The type and permission bits of a file or folder that was deleted from a disk. */
  mode?: number | undefined;
}

export const FILE_HISTORY: Service<FileHistory> = { name: "file history" };

export function versionOf(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/**
 * Earlier versions of files, and a log of the changes that were made at each checkpoint. A fork keeps the ids of its
 * checkpoints, so it finds them too. They stay out of the database because a file may hold a key.
 */
export class FileHistory {
  readonly folder: string;
  readonly #keepMs: number;
  #sweptAt = 0;

  constructor(folder: string, keepDays: number) {
    this.folder = folder;
    this.#keepMs = keepDays * DAY_MS;
  }

  #logOf(checkpointId: string): string {
    return join(this.folder, `${versionOf(checkpointId)}.log`);
  }

  /** Makes the folder, and once a day deletes what has expired. */
  async open(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    if (Date.now() - this.#sweptAt < DAY_MS) return;
    this.#sweptAt = Date.now();
    for (const name of await readdir(this.folder)) {
      const path = join(this.folder, name);
      const stats = /^[\da-f]{64}\.(log|copy)$/.test(name) && (await stat(path).catch(() => undefined));
      if (stats && Date.now() - stats.mtimeMs > this.#keepMs) await rm(path, { force: true });
    }
  }

  async keep(bytes: Uint8Array): Promise<string> {
    const version = versionOf(bytes);
    await writeFile(join(this.folder, `${version}.copy`), bytes, { mode: 0o600 });
    return version;
  }

  /** Undefined if the copy has expired, or a crash cut it short. */
  async bytesOf(version: string): Promise<Uint8Array | undefined> {
    const bytes = await readFile(join(this.folder, `${version}.copy`)).catch(() => undefined);
    return bytes && versionOf(bytes) === version ? bytes : undefined;
  }

  /** Each line starts with its line break, so that one which a crash cut short cannot spoil the next. */
  async record(checkpointId: string, changes: readonly FileChange[]): Promise<void> {
    await appendFile(this.#logOf(checkpointId), `\n${JSON.stringify(changes)}`, { mode: 0o600 });
  }

  /** The changes that were made at these checkpoints, in the order given. */
  async changesAt(checkpointIds: readonly string[]): Promise<FileChange[]> {
    const changes = new Map<string, FileChange>();
    for (const id of checkpointIds) {
      const log = await readFile(this.#logOf(id), "utf8").catch((error: NodeJS.ErrnoException) =>
        error.code === "ENOENT" ? "" : Promise.reject(error),
      );
      for (const line of log.split("\n"))
        for (const change of (parseJson(line) ?? []) as FileChange[]) changes.set(change.id, change);
    }
    return [...changes.values()];
  }
}
