import { resolve } from "node:path";
import { KeelsonError } from "@keelson/engine";
import { Checkpointer } from "../threads/checkpointer.ts";
import { checkCheckpointerOptions, checkChoice } from "../threads/checks.ts";
import type { CheckpointerOptions } from "../threads/types.ts";
import { SqliteDatabase } from "./database.ts";
import { IN_MEMORY } from "./open.ts";

/** The options of `sqliteCheckpointer`. */
export interface SqliteOptions extends CheckpointerOptions {
  /**
   * When to wait for the disk. `"effects"`, the default, waits when an input or a steering message is accepted, before
   * a tool that is not read-only starts, when a run ends or pauses, and at each change through `threads`, `store` or
   * `updateState`. `"always"` waits at every commit. They differ only after a power loss.
   */
  fsync?: "effects" | "always" | undefined;
}

/**
 * Keeps threads in one SQLite file, which any number of processes on one machine may share. It makes the file and its
 * folders, private to their owner, and `":memory:"` makes none. It is not for a network file system.
 */
export function sqliteCheckpointer(path: string, options: SqliteOptions = {}): Checkpointer {
  if (typeof path !== "string" || path.trim() === "") {
    throw new KeelsonError(
      "INVALID_OPTION",
      'sqliteCheckpointer needs the path of a file, such as "threads.db", or ":memory:".',
    );
  }
  checkCheckpointerOptions("sqliteCheckpointer", options, "fsync");
  checkChoice("fsync", options.fsync, ["effects", "always"]);
  return new Checkpointer(
    new SqliteDatabase(path === IN_MEMORY ? path : resolve(path), options.fsync === "always"),
    options,
  );
}
