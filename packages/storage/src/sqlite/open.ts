import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isRecord } from "@keelson/common";
import Sqlite, { type Database } from "better-sqlite3";
import { type Dialect, FORMAT, foreignDatabase, newerFormat, OTHER_ENCODING, spell } from "../threads/database.ts";
import { migration, SERVER_STEERING } from "../threads/migrations.ts";
import { explain, isBusy } from "./errors.ts";
import { Reader } from "./reader.ts";

export const IN_MEMORY = ":memory:";

/** "Keel", in the header field that SQLite keeps for the program that owns a file. */
const APPLICATION_ID = 0x4b65656c;
const OPEN_TIMEOUT_MS = 30_000;

export const DIALECT: Dialect = {
  writes: "writes",
  data: "value",
  dataOrText: "CASE WHEN type = 'bytes' THEN value ELSE CAST(value AS TEXT) END",
  blobOrText: "CAST(blob AS TEXT)",
  now: "CAST(unixepoch('subsec') * 1000 AS INTEGER)",
  inList: "IN (SELECT value FROM json_each(?))",
  hasMetadata: "json_contains(metadata, ?)",
  hold: "",
  json: "TEXT",
  key: "TEXT",
};

/** PostgreSQL's `@>`. */
function contains(whole: unknown, part: unknown): boolean {
  if (Array.isArray(part))
    return Array.isArray(whole) && part.every((each) => whole.some((one) => contains(one, each)));
  if (!isRecord(part)) return whole === part;
  return isRecord(whole) && Object.entries(part).every(([key, each]) => contains(whole[key], each));
}

/** SQLite gives its -wal and -shm files the mode of the database. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // A file that exists must not be opened here: closing it would drop every lock that this process has on it.
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

function columnsOf(connection: Database, table: string): unknown[] {
  return connection.prepare("SELECT name FROM pragma_table_info(?)").pluck().all(table);
}

/** 0 for a file that is new or SqliteSaver's. Throws, having changed nothing, if it is not ours either. */
function formatOf(connection: Database, path: string): number {
  const [owner, format] = ["application_id", "user_version"].map((name) =>
    Number(connection.pragma(name, { simple: true })),
  );
  if (owner === APPLICATION_ID) {
    if (Number(format) > FORMAT) throw newerFormat(path, Number(format));
    return Number(format);
  }
  const empty = connection.prepare("SELECT 1 FROM sqlite_schema").get() === undefined;
  const stock =
    columnsOf(connection, "checkpoints").includes("parent_checkpoint_id") &&
    !connection.prepare(`SELECT 1 FROM checkpoints WHERE ${OTHER_ENCODING}`).get();
  if (owner !== 0 || format !== 0 || !(empty || stock)) throw foreignDatabase(`The file ${path}`);
  return 0;
}

/** Adds to SqliteSaver's tables what PostgresSaver's have. */
function adopt(connection: Database): void {
  if (!columnsOf(connection, "writes").includes("task_path")) {
    connection.exec("ALTER TABLE writes ADD COLUMN task_path TEXT NOT NULL DEFAULT ''");
  }
  connection.exec(`
    CREATE TABLE checkpoint_blobs (
      thread_id TEXT NOT NULL, checkpoint_ns TEXT NOT NULL, channel TEXT NOT NULL, version TEXT NOT NULL,
      type TEXT NOT NULL, blob BLOB, PRIMARY KEY (thread_id, checkpoint_ns, channel, version)
    );
    PRAGMA application_id = ${APPLICATION_ID};`);
}

function migrate(connection: Database, path: string): void {
  // Another process may have done it while this one waited for the lock.
  const format = formatOf(connection, path);
  if (format === 0) adopt(connection);
  connection.exec(spell(migration(format, columnsOf(connection, SERVER_STEERING).length > 0), DIALECT));
  connection.exec(`PRAGMA user_version = ${FORMAT}`);
}

function prepare(connection: Database, path: string): Reader {
  const format = connection.transaction(() => formatOf(connection, path))();
  // Tool results are often a few KB, and one of those leaves half of a default page empty.
  if (format === 0) connection.pragma("page_size = 8192");
  const reader = new Reader(connection);
  reader.setup();
  if (format < FORMAT) connection.transaction(() => migrate(connection, path)).immediate();
  if (format > 0) return reader;
  for (const file of [path, `${path}-wal`, `${path}-shm`])
    if (path !== IN_MEMORY && existsSync(file)) chmodSync(file, 0o600);
  return reader;
}

/** Opens the file, making or adopting it if need be. Any number of processes may do so at once. */
export function open(path: string): Reader {
  const deadline = Date.now() + OPEN_TIMEOUT_MS;
  for (;;) {
    let connection: Database | undefined;
    try {
      if (path !== IN_MEMORY) createPrivately(path);
      connection = new Sqlite(path);
      connection.function("json_contains", { deterministic: true }, (whole, part) =>
        Number(contains(JSON.parse(whole), JSON.parse(part))),
      );
      return prepare(connection, path);
    } catch (error) {
      connection?.close();
      // The switch to WAL fails at once, without SQLite's own wait, when two processes try it together.
      if (!isBusy(error) || Date.now() > deadline) throw explain(path, error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 20);
    }
  }
}
