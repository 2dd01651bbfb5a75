/**
 * Keeps threads in PostgreSQL.
 * @module
 */
export { type PostgresOptions, postgresCheckpointer } from "../packages/storage/src/postgres/index.ts";
export type * from "../packages/storage/src/threads/index.ts";
