import { KeelsonError } from "@keelson/engine";
import type { BaseCheckpointSaver } from "@langchain/langgraph";

/** The version of the stored format. A database with a higher one is refused. */
export const FORMAT = 2;

export type SqlValue = string | number | null | Uint8Array;
export type Statement = readonly [sql: string, params?: readonly SqlValue[]];

/**
 * A transaction: it yields statements and is given their rows. PostgreSQL awaits each one. SQLite runs them
 * all without a pause, so that no tool can block the event loop while the file's write lock is held.
 */
export type Work<T = void> = Generator<Statement, T, unknown[]>;

/** What SQLite and PostgreSQL spell differently. A statement names a spelling in braces, as in `{now}`. */
export interface Dialect {
  /** LangGraph's table of pending writes, and its column of data. */
  writes: string;
  data: string;
  /** A write's data and a long string, as text if the driver makes that faster than a buffer. */
  dataOrText: string;
  blobOrText: string;
  /** The database's clock, in milliseconds. */
  now: string;
  /** Follows a value: true if it is among the strings of one parameter, a JSON array. */
  inList: string;
  /** True if the `metadata` column contains one JSON parameter. */
  hasMetadata: string;
  /** Keeps the selected rows from changing until the transaction ends. */
  hold: string;
  /** Column types: JSON, and text that sorts by code point. */
  json: string;
  key: string;
}

export interface WriteOptions {
  /** The commit may reach the disk only with the next one that is not lazy. */
  lazy?: boolean;
  /** Doing it twice does no harm, so it is tried again if the connection drops during the commit. */
  repeatable?: boolean;
}

export interface Database {
  readonly kind: "sqlite" | "postgres";
  /** Runs on one consistent view of the database. */
  read<T>(work: () => Work<T>): Promise<T>;
  /** Commits all or nothing. */
  write<T>(work: () => Work<T>, options?: WriteOptions): Promise<T>;
  /** Reads through LangGraph's own saver, which leaves values as plain JSON. */
  tuples<T>(read: (saver: Pick<BaseCheckpointSaver, "getTuple" | "list">) => Promise<T>): Promise<T>;
  vacuum(): Promise<void>;
  close(): Promise<void>;
}

/** Keelson's tables of format 1, beside LangGraph's. A new database gets these, and is then migrated. */
export const TABLES = `
  CREATE TABLE keelson_threads (
    thread_id {key} PRIMARY KEY, owner TEXT, title TEXT, search_title TEXT, metadata {json} NOT NULL DEFAULT '{}',
    head TEXT, epoch TEXT NOT NULL, status TEXT, progress TEXT, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL
  );
  CREATE INDEX keelson_threads_by_owner ON keelson_threads (owner);
  CREATE TABLE keelson_leases (
    thread_id {key} PRIMARY KEY, token TEXT NOT NULL, holder TEXT NOT NULL, expires_at BIGINT NOT NULL
  );
  CREATE TABLE keelson_store (
    namespace {key} NOT NULL, item {key} NOT NULL, value TEXT NOT NULL,
    created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL, PRIMARY KEY (namespace, item)
  );
  INSERT INTO keelson_threads (thread_id, epoch, created_at, updated_at)
    SELECT DISTINCT thread_id, '', {now}, 0 FROM checkpoints;`;

export function spell(sql: string, dialect: Dialect): string {
  return sql.replace(/\{(\w+)\}/g, (whole, name: keyof Dialect) => dialect[name] ?? whole);
}

export function* query<Row = never>(sql: string, ...params: SqlValue[]): Work<Row[]> {
  return (yield [sql, params]) as Row[];
}

const ROWS_PER_INSERT = 50;

/** `into` is a table with its columns, as in `t (a, b)`. */
export function* insert(into: string, rows: readonly SqlValue[][], onConflict = "DO NOTHING"): Work {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const some = rows.slice(start, start + ROWS_PER_INSERT);
    const slots = some.map((row) => `(${row.map(() => "?")})`);
    yield [`INSERT INTO ${into} VALUES ${slots} ON CONFLICT ${onConflict}`, some.flat()];
  }
}

/** The parameter of an `{inList}`. */
export function list(strings: Iterable<string>): string {
  return JSON.stringify([...strings]);
}

export function newerFormat(what: string, format: number): KeelsonError {
  const text = `${what} has format ${format}, and this version of Keelson reads up to ${FORMAT}. Upgrade Keelson.`;
  return new KeelsonError("NEWER_FORMAT", text);
}

/** LangGraph for Python has tables of the same names, with values in encodings of its own. */
export const OTHER_ENCODING = "type NOT IN ('json', 'bytes', 'empty')";

export function foreignDatabase(what: string, cause?: unknown): KeelsonError {
  const text = `${what} holds data that neither Keelson nor LangGraph.js wrote, so it was left as it is. Choose another.`;
  return new KeelsonError("FOREIGN_DATABASE", text, { cause });
}

export function databaseClosed(): KeelsonError {
  return new KeelsonError("DATABASE_CLOSED", "The checkpointer is closed. Open a new one.");
}
