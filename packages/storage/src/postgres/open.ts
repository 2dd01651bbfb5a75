import { KeelsonError } from "@keelson/engine";
import type { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import type { Pool, PoolClient } from "pg";
import { FORMAT, foreignDatabase, newerFormat, OTHER_ENCODING, spell } from "../threads/database.ts";
import { migration, SERVER_STEERING } from "../threads/migrations.ts";
import { plainJson } from "../threads/packing.ts";
import { DIALECT, PostgresDatabase } from "./database.ts";
import { explain } from "./errors.ts";

const CONNECT_TIMEOUT_MS = 30_000;

/** "Keel", as the key of the advisory lock under which one process at a time makes the tables. */
const SETUP_LOCK = 0x4b65656c;

async function loadPeers(): Promise<[typeof import("pg"), typeof import("@langchain/langgraph-checkpoint-postgres")]> {
  try {
    return await Promise.all([import("pg"), import("@langchain/langgraph-checkpoint-postgres")]);
  } catch (cause) {
    const text =
      "PostgreSQL support needs two more packages. Run: npm install pg @langchain/langgraph-checkpoint-postgres";
    throw new KeelsonError("MISSING_DEPENDENCY", text, { cause });
  }
}

async function hasTable(client: PoolClient, schema: string, table: string): Promise<boolean> {
  const sql = "SELECT 1 FROM pg_tables WHERE schemaname = $1 AND tablename = $2";
  return (await client.query(sql, [schema, table])).rows.length > 0;
}

/** 0 for a schema that is new or PostgresSaver's. */
async function formatOf(client: PoolClient, schema: string): Promise<number> {
  if (!(await hasTable(client, schema, "keelson_format"))) return 0;
  const { rows } = await client.query(`SELECT format FROM "${schema}".keelson_format`);
  if (rows[0].format > FORMAT) throw newerFormat(`The schema "${schema}"`, rows[0].format);
  return rows[0].format;
}

/** True unless the schema has no checkpoints, or those of PostgresSaver. Tables of other names may share it. */
async function isForeign(client: PoolClient, schema: string): Promise<boolean> {
  const { rows } = await client.query(
    "SELECT column_name FROM information_schema.columns WHERE table_schema = $1 AND table_name = 'checkpoints'",
    [schema],
  );
  if (rows.length === 0) return false;
  if (!rows.some(({ column_name }) => column_name === "parent_checkpoint_id")) return true;
  const tables = await client.query("SELECT to_regclass($1) AS writes", [`"${schema}".checkpoint_writes`]);
  // A process that died while it made the tables has left only some of them.
  if (!tables.rows[0].writes) return false;
  const other = await client.query(`SELECT 1 FROM "${schema}".checkpoint_writes WHERE ${OTHER_ENCODING} LIMIT 1`);
  return other.rows.length > 0;
}

async function prepare(pool: Pool, saver: PostgresSaver, schema: string): Promise<void> {
  const client = await pool.connect();
  try {
    if ((await formatOf(client, schema)) === FORMAT) return;
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${SETUP_LOCK})`);
    // Another process may have done it while this one waited for the lock.
    const format = await formatOf(client, schema);
    if (format === 0) {
      if (await isForeign(client, schema)) throw foreignDatabase(`The schema "${schema}"`);
      await saver.setup();
      await client.query(`CREATE TABLE "${schema}".keelson_format AS SELECT 0 AS format`);
    }
    await client.query(`SET LOCAL search_path = "${schema}"`);
    await client.query(spell(migration(format, await hasTable(client, schema, SERVER_STEERING)), DIALECT));
    await client.query(`UPDATE keelson_format SET format = ${FORMAT}`);
    await client.query("COMMIT");
  } finally {
    client.release();
  }
}

/** Connects, and makes or adopts the tables if need be. Any number of processes may do so at once. */
export async function open(url: string, schema: string, poolSize: number): Promise<PostgresDatabase> {
  const [{ default: pg }, { PostgresSaver }] = await loadPeers();
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // A dropped connection fails the query that uses it next. Without these listeners it would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const saver = new PostgresSaver(pool, plainJson, { schema });
  try {
    await prepare(pool, saver, schema);
  } catch (error) {
    await pool.end();
    throw explain(error);
  }
  return new PostgresDatabase(pool, saver, schema);
}
