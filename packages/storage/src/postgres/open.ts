import { KeelsonError } from "@keelson/engine";
import type { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import type { Pool, PoolClient } from "pg";
import { FORMAT, foreignDatabase, newerFormat, OTHER_ENCODING, spell, TABLES } from "../threads/database.ts";
import { ADOPT_SERVER_STEERING, INBOX_TABLE } from "../threads/inbox.ts";
import { plainJson } from "../threads/texts.ts";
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

async function isStamped(client: PoolClient, schema: string): Promise<boolean> {
  if (!(await hasTable(client, schema, "keelson_format"))) return false;
  const { rows } = await client.query(`SELECT format FROM "${schema}".keelson_format`);
  if (rows[0].format > FORMAT) throw newerFormat(`The schema "${schema}"`, rows[0].format);
  return true;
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
    if ((await isStamped(client, schema)) && (await hasTable(client, schema, "keelson_inbox"))) return;
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${SETUP_LOCK})`);
    if (!(await isStamped(client, schema))) {
      if (await isForeign(client, schema)) throw foreignDatabase(`The schema "${schema}"`);
      await saver.setup();
      await client.query(`SET LOCAL search_path = "${schema}"; ${spell(TABLES, DIALECT)}
        CREATE TABLE keelson_format AS SELECT ${FORMAT} AS format`);
    }
    if (!(await hasTable(client, schema, "keelson_inbox"))) {
      const adopt = (await hasTable(client, schema, "keelson_steering")) ? ADOPT_SERVER_STEERING : "";
      await client.query(`SET LOCAL search_path = "${schema}"; ${spell(INBOX_TABLE + adopt, DIALECT)}`);
    }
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
