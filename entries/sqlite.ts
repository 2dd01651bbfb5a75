/**
 * Keeps threads in a SQLite file.
 * @module
 */
export { type SqliteOptions, sqliteCheckpointer } from "../packages/storage/src/sqlite/index.ts";
export type * from "../packages/storage/src/threads/index.ts";
