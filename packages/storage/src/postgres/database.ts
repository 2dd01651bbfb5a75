import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import type { Pool, PoolClient } from "pg";
import { type Database, type Dialect, databaseClosed, type Statement, spell, type Work } from "../threads/database.ts";
import { explain, isConflict, isDisconnect } from "./errors.ts";

export const DIALECT: Dialect = {
  writes: "checkpoint_writes",
  data: "blob",
  dataOrText: "blob",
  blobOrText: "blob",
  now: "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)",
  // With IN this is a join, and the planner, which expects few rows in a thread, makes it a quadratic one.
  inList: "= ANY (ARRAY (SELECT jsonb_array_elements_text(CAST(? AS JSONB))))",
  hasMetadata: "metadata @> CAST(? AS JSONB)",
  hold: "FOR SHARE",
  json: "JSONB",
  key: 'TEXT COLLATE "C"',
};

/** The waits before each further attempt. They outlast a quick restart of the server. */
const RETRY_MS = [0, 100, 400, 1500, 3000];

/** A client that goes silent inside a transaction must not hold its locks, and with them its lease, for good. */
const SILENT_TRANSACTION = "10s";

async function execute(client: PoolClient, [sql, params = []]: Statement): Promise<unknown[]> {
  let count = 0;
  const text = spell(sql, DIALECT).replace(/'[^']*'|\?/g, (match) => (match === "?" ? `$${++count}` : match));
  return (await client.query(text, [...params])).rows;
}

export class PostgresDatabase implements Database {
  readonly kind = "postgres";
  readonly #pool: Pool;
  readonly #saver: PostgresSaver;
  readonly #schema: string;
  readonly #running = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  constructor(pool: Pool, saver: PostgresSaver, schema: string) {
    this.#pool = pool;
    this.#saver = saver;
    this.#schema = schema;
  }

  /** Tries again what is known not to have happened, such as a transaction on a connection that had gone stale. */
  async #run<T>(attempt: (committing: () => void) => Promise<T>): Promise<T> {
    if (this.#closing) throw databaseClosed();
    const attempts = async (): Promise<T> => {
      for (let failures = 0; ; failures++) {
        let undone = true;
        try {
          return await attempt(() => {
            undone = false;
          });
        } catch (error) {
          const worthRetrying = isConflict(error) || (undone && isDisconnect(error));
          if (!worthRetrying || this.#closing || failures === RETRY_MS.length) throw explain(error);
          await sleep(RETRY_MS[failures]);
        }
      }
    };
    const running = attempts();
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  #transact<T>(begin: string, start: () => Work<T>, repeatable: boolean): Promise<T> {
    return this.#run(async (committing) => {
      const client = await this.#pool.connect();
      let broken = false;
      try {
        // Settings are local to the transaction, so that they hold behind a pooler too.
        await client.query(`${begin}; SET LOCAL search_path = "${this.#schema}";
          SET LOCAL idle_in_transaction_session_timeout = '${SILENT_TRANSACTION}'`);
        const work = start();
        let step = work.next();
        while (!step.done) step = work.next(await execute(client, step.value));
        if (!repeatable) committing();
        await client.query("COMMIT");
        return step.value;
      } catch (error) {
        broken = await client.query("ROLLBACK").then(
          () => false,
          () => true,
        );
        throw error;
      } finally {
        client.release(broken);
      }
    });
  }

  read<T>(work: () => Work<T>): Promise<T> {
    return this.#transact("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", work, true);
  }

  /**
   * Every commit waits for the disk. Otherwise a server that failed while the run went on would leave a gap in the
   * thread.
   */
  write<T>(work: () => Work<T>, { repeatable = false } = {}): Promise<T> {
    return this.#transact("BEGIN", work, repeatable);
  }

  tuples<T>(read: (saver: PostgresSaver) => Promise<T>): Promise<T> {
    return this.#run(() => read(this.#saver));
  }

  async vacuum(): Promise<void> {
    const tables = ["checkpoints", "checkpoint_writes", "checkpoint_blobs", "keelson_threads", "keelson_store"];
    await this.#run(() => this.#pool.query(`VACUUM (ANALYZE) ${tables.map((table) => `"${this.#schema}".${table}`)}`));
  }

  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#running).then(() => this.#pool.end());
    return this.#closing;
  }
}
