// Steering messages. A delivered one keeps its row, so that a rollback can put it back.
import type { InboxEntry, InboxStore } from "@keelson/engine";
import { findHead } from "./catalog.ts";
import { type Database, insert, list, query, type Work } from "./database.ts";
import type { Leases } from "./leases.ts";

/** `delivered_in` is the checkpoint that holds the message or a write of it. It is null while the message waits. */
export const INBOX_TABLE = `
  CREATE TABLE keelson_inbox (
    thread_id {key} NOT NULL, id {key} NOT NULL, sent_at DOUBLE PRECISION NOT NULL, message TEXT NOT NULL,
    taken INTEGER NOT NULL DEFAULT 0, delivered_in TEXT, PRIMARY KEY (thread_id, id)
  );
  CREATE INDEX keelson_inbox_waiting ON keelson_inbox (thread_id, sent_at) WHERE delivered_in IS NULL;`;

/** Moves in the texts that a server of format 1 had queued in a table of its own. Run it only where that table exists. */
export const ADOPT_SERVER_STEERING = `
  INSERT INTO keelson_inbox (thread_id, id, sent_at, message)
    SELECT thread_id, 'steering-' || seq, {now} - 1 + ROW_NUMBER() OVER (PARTITION BY thread_id ORDER BY seq) / 1000.0,
      '{"type":"human","data":{"content":' || message || '}}' FROM keelson_steering;
  DELETE FROM keelson_steering;`;

/** In `delivered_in`. The row stays without its text, so that the same id is never added again. */
export const WITHDRAWN = "withdrawn";
const WAITING = "thread_id = ? AND delivered_in IS NULL";

export interface InboxRow extends InboxEntry {
  deliveredIn: string | null;
}

export function inboxRows(threadId: string): Work<InboxRow[]> {
  const columns = 'id, sent_at AS "sentAt", message AS json, delivered_in AS "deliveredIn"';
  return query(`SELECT ${columns} FROM keelson_inbox WHERE thread_id = ? ORDER BY sent_at`, threadId);
}

export function insertInboxRows(threadId: string, rows: readonly InboxRow[]): Work {
  const values = rows.map(({ id, sentAt, json, deliveredIn }) => [threadId, id, sentAt, json, deliveredIn]);
  return insert("keelson_inbox (thread_id, id, sent_at, message, delivered_in)", values);
}

/**
 * Makes the messages that were delivered in these checkpoints wait again. One that the thread's latest checkpoint
 * still holds is marked once more by the engine, before it is listed or read.
 */
export function* undeliver(threadId: string, checkpointIds: readonly string[]): Work {
  const sql = "UPDATE keelson_inbox SET delivered_in = NULL, taken = 0 WHERE thread_id = ? AND delivered_in {inList}";
  yield* query(sql, threadId, list(checkpointIds));
}

/** Forgets the messages that were delivered in these checkpoints, to which no rollback can go back any more. */
export function* forgetDelivered(threadId: string, checkpointIds: readonly string[]): Work {
  yield* query(
    "DELETE FROM keelson_inbox WHERE thread_id = ? AND delivered_in {inList}",
    threadId,
    list(checkpointIds),
  );
}

export class SqlInboxStore implements InboxStore {
  readonly #database: Database;
  readonly #leases: Leases;

  constructor(database: Database, leases: Leases) {
    this.#database = database;
    this.#leases = leases;
  }

  threadStatus(threadId: string): Promise<"missing" | "idle" | "busy"> {
    const leases = this.#leases;
    return this.#database.read(function* () {
      if ((yield* leases.busy([threadId])).size > 0) return "busy";
      return (yield* findHead(threadId)) ? "idle" : "missing";
    });
  }

  add(threadId: string, entry: InboxEntry): Promise<void> {
    const row = { ...entry, deliveredIn: null };
    return this.#database.write(() => insertInboxRows(threadId, [row]), { repeatable: true });
  }

  waiting(threadId: string): Promise<InboxEntry[]> {
    const sql = `SELECT id, sent_at AS "sentAt", message AS json FROM keelson_inbox WHERE ${WAITING}`;
    return this.#database.read(() => query(sql, threadId));
  }

  async take(threadId: string, ids: string[]): Promise<string[]> {
    const sql = `UPDATE keelson_inbox SET taken = taken + 1 WHERE ${WAITING} AND id {inList} RETURNING id`;
    const take = (): Work<InboxEntry[]> => query(sql, threadId, list(ids));
    return (await this.#leases.write(threadId, take, { lazy: true, repeatable: true })).map(({ id }) => id);
  }

  async markDelivered(threadId: string, ids: string[], checkpointId: string): Promise<void> {
    const sql = `UPDATE keelson_inbox SET delivered_in = ? WHERE ${WAITING} AND id {inList}`;
    await this.#database.write(() => query(sql, checkpointId, threadId, list(ids)), { lazy: true, repeatable: true });
  }

  withdraw(threadId: string, id: string): Promise<boolean> {
    const leases = this.#leases;
    return this.#database.write(function* () {
      const before = yield* query<{ taken: number }>(
        `SELECT taken FROM keelson_inbox WHERE ${WAITING} AND id = ?`,
        threadId,
        id,
      );
      // A run that took the message and then ended without storing it has no claim on it.
      const taken = before[0]?.taken ?? 0;
      if (taken > 0 && (yield* leases.busy([threadId])).size > 0) return false;
      const sql = `UPDATE keelson_inbox SET delivered_in = ?, message = '' WHERE ${WAITING} AND id = ? AND taken = ? RETURNING id`;
      return (yield* query(sql, WITHDRAWN, threadId, id, taken)).length > 0;
    });
  }
}
