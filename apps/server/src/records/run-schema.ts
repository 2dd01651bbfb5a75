import type { Sql } from "keelson/sqlite";

type Statement = Parameters<Sql["write"]>[number];

export const LIVE = "status IN ('pending', 'running')";

/** Makes transactions on one key take turns, as all do in SQLite. */
export function lock({ dialect }: Sql, key: string): Statement[] {
  return dialect === "sqlite" ? [] : [["SELECT pg_advisory_xact_lock(hashtext('keelson_runs'), hashtext(?))", [key]]];
}

function tables(serial: string): string[] {
  return [
    `CREATE TABLE IF NOT EXISTS keelson_runs (
      seq ${serial}, run_id TEXT NOT NULL UNIQUE, queue TEXT NOT NULL, thread_id TEXT NOT NULL, assistant_id TEXT NOT NULL,
      owner TEXT, strategy TEXT NOT NULL, metadata TEXT NOT NULL, modes TEXT NOT NULL, temporary INTEGER NOT NULL,
      status TEXT NOT NULL DEFAULT 'pending', stop TEXT, attempt INTEGER NOT NULL DEFAULT 0,
      crashes INTEGER NOT NULL DEFAULT 0, expired INTEGER NOT NULL DEFAULT 0, request TEXT, mark TEXT, ending TEXT,
      created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL)`,
    "CREATE INDEX IF NOT EXISTS keelson_runs_by_thread ON keelson_runs (thread_id, seq)",
    `CREATE INDEX IF NOT EXISTS keelson_runs_live ON keelson_runs (thread_id) WHERE ${LIVE}`,
    "CREATE INDEX IF NOT EXISTS keelson_runs_unexpired ON keelson_runs (updated_at) WHERE expired = 0",
    `CREATE TABLE IF NOT EXISTS keelson_run_events (
      run_id TEXT NOT NULL, last_id BIGINT NOT NULL, batch TEXT NOT NULL, PRIMARY KEY (run_id, last_id))`,
  ];
}

/** Makes the tables of runs and of their events, unless they exist. */
export async function createTables(sql: Sql): Promise<void> {
  // CREATE INDEX locks a table that is in use even when the index exists, and could deadlock with its users.
  const isThere =
    sql.dialect === "postgres" &&
    (await sql.read("SELECT 1 WHERE to_regclass('keelson_run_events') IS NOT NULL")).length > 0;
  const serial = sql.dialect === "sqlite" ? "INTEGER PRIMARY KEY" : "BIGSERIAL PRIMARY KEY";
  if (!isThere) await sql.write(...lock(sql, ""), ...tables(serial).map((text): Statement => [text]));
}
