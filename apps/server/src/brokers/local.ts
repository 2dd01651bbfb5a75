import { EventEmitter } from "node:events";
import type { Sql } from "keelson/sqlite";
import pLimit from "p-limit";
import { BATCHES_PER_READ, type Broker } from "./broker.ts";

/** For one process: the queue is in memory, and events go to the database of the threads. */
export function localBroker(sql: Sql): Broker {
  const notes = new EventEmitter().setMaxListeners(0);
  const offered = new Map<string, Promise<unknown>>();
  let take: ((runId: string) => Promise<void>) | undefined;

  return {
    // Readers get events from memory, so only a restart or a reader that is behind needs them stored.
    flushMs: 250,
    offer(runId) {
      if (!take || offered.has(runId)) return;
      offered.set(
        runId,
        take(runId).finally(() => offered.delete(runId)),
      );
    },
    consume(work, concurrency) {
      const limit = pLimit(concurrency);
      take = (runId) => limit(work, runId);
      return async () => {
        take = undefined;
        await Promise.allSettled(offered.values());
      };
    },
    notify: (topic, note) => void notes.emit(topic, note),
    listen(topic, listener) {
      notes.on(topic, listener);
      return () => void notes.off(topic, listener);
    },
    async write(batches) {
      await sql.write(
        ...batches.flatMap(({ runId, lastId, text, dropBefore }) => [
          ["INSERT INTO keelson_run_events VALUES (?, ?, ?) ON CONFLICT DO NOTHING", [runId, lastId, text]] as const,
          ...(dropBefore
            ? [["DELETE FROM keelson_run_events WHERE run_id = ? AND last_id < ?", [runId, dropBefore]] as const]
            : []),
        ]),
      );
    },
    async read(runId, after) {
      const rows = await sql.read<{ batch: string }>(
        "SELECT batch FROM keelson_run_events WHERE run_id = ? AND last_id > ? ORDER BY last_id LIMIT ?",
        [runId, after, BATCHES_PER_READ],
      );
      return rows.map(({ batch }) => batch);
    },
    async discard(runIds) {
      await sql.write(["DELETE FROM keelson_run_events WHERE run_id {inList}", [JSON.stringify(runIds)]]);
    },
    check: async () => {},
    close: async () => {},
  };
}
