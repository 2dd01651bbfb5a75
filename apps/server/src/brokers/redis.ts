import { EventEmitter } from "node:events";
import { backoffDelay } from "@keelson/common";
import { KeelsonError } from "keelson";
import { failureOf, type Log } from "../log.ts";
import { BATCHES_PER_READ, type Broker, type Note, readersOf } from "./broker.ts";

/** How long a job stays with a worker that has gone silent, and how often BullMQ looks for such jobs. */
const LOCK_MS = 10_000;
const STALL_CHECK_MS = 5_000;
const COMMAND_TIMEOUT_MS = 5_000;
/** Events are discarded by the sweep. This is for the streams that it never learns of. */
const ORPHAN_SECONDS = 7 * 24 * 3_600;

const retryStrategy = (tries: number): number => backoffDelay({ initialDelayMs: 100, maxDelayMs: 1_000 }, tries);

async function loadPeers(): Promise<[typeof import("bullmq"), Pick<typeof import("ioredis"), "Redis">]> {
  try {
    return await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new KeelsonError("MISSING_DEPENDENCY", "Redis needs two more packages. Run: npm install bullmq ioredis", {
      cause,
    });
  }
}

/** For many machines: the queue is BullMQ's, each run's events are a stream, and notes go by pub/sub. */
export async function redisBroker(url: string, name: string, log: Log): Promise<Broker> {
  const [{ Queue, Worker }, { Redis }] = await loadPeers();
  const keyOf = (runId: string): string => `${name}:events:${runId}`;
  const channelOf = (topic: string): string => `${name}:${topic}`;
  const notes = new EventEmitter().setMaxListeners(0);
  const ignore = (): void => {};

  // Commands fail at once while Redis is away, since every caller has its own way to catch up.
  const settings = { lazyConnect: true, enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MS, retryStrategy };
  const [client, subscriber] = [new Redis(url, settings), new Redis(url, { ...settings, autoResubscribe: false })];
  let problem: Error | undefined;
  client.on("error", (error: Error) => {
    if (!problem) log("warn", "redis_unavailable", failureOf(error));
    problem = error;
  });
  client.on("ready", () => {
    if (problem) log("info", "redis_available");
    problem = undefined;
  });

  /** Whatever was said before the subscription stood is lost, so listeners are told to look for themselves. */
  const subscribe = (channel: string): void =>
    void subscriber.subscribe(channel).then(() => notes.emit(channel, "status"), ignore);
  subscriber.on("error", ignore).on("message", (channel: string, note: Note) => notes.emit(channel, note));
  subscriber.on("ready", () => {
    for (const channel of notes.eventNames()) subscribe(channel as string);
  });

  const unavailable = (cause: unknown): never => {
    const text = `Redis did not answer: ${failureOf(problem ?? cause).message}. Check that it runs, and its URL.`;
    throw new KeelsonError("REDIS_UNAVAILABLE", text);
  };
  await Promise.all([client.connect(), subscriber.connect()]).catch((cause) => {
    client.disconnect();
    subscriber.disconnect();
    unavailable(cause);
  });
  const queue = new Queue("runs", { connection: client, prefix: name }).on("error", ignore);

  return {
    flushMs: 5,
    offer(runId) {
      queue.add("run", null, { jobId: runId, removeOnComplete: true, removeOnFail: true }).catch(ignore);
    },
    consume(work, concurrency) {
      const connection = new Redis(url, { maxRetriesPerRequest: null, retryStrategy }).on("error", ignore);
      const taken = new Set<Promise<void>>();
      const take = ({ id = "" }: { id?: string | undefined }): Promise<void> => {
        const working = work(id).finally(() => taken.delete(working));
        taken.add(working);
        return working;
      };
      const timing = { lockDuration: LOCK_MS, stalledInterval: STALL_CHECK_MS, runRetryDelay: 1_000 };
      const worker = new Worker("runs", take, { connection, prefix: name, concurrency, ...timing }).on("error", ignore);
      return async () => {
        // BullMQ's own wait needs Redis, and would never end without it.
        const closing = worker.close(client.status !== "ready").catch(ignore);
        await Promise.allSettled(taken);
        await Promise.race([closing, new Promise((done) => setTimeout(done, COMMAND_TIMEOUT_MS).unref())]);
        connection.disconnect();
      };
    },
    notify(topic, note) {
      // Other processes hear of events when they are stored.
      if (note === "events") notes.emit(channelOf(topic), note);
      else client.publish(channelOf(topic), note).catch(ignore);
    },
    listen(topic, listener) {
      const channel = channelOf(topic);
      if (notes.on(channel, listener).listenerCount(channel) === 1) subscribe(channel);
      return () => {
        if (notes.off(channel, listener).listenerCount(channel) === 0) subscriber.unsubscribe(channel).catch(ignore);
      };
    },
    async write(batches) {
      const commands = client.pipeline();
      for (const { runId, lastId, text, dropBefore } of batches) {
        commands.xadd(keyOf(runId), `${lastId}-0`, "events", text).expire(keyOf(runId), ORPHAN_SECONDS);
        if (dropBefore) commands.xtrim(keyOf(runId), "MINID", dropBefore);
        commands.publish(channelOf(readersOf(runId)), "events");
      }
      // Redis refuses an id that it has passed, which is what makes a second write harmless.
      const failed = (await commands.exec())?.find(([error]) => error && !error.message.includes("equal or smaller"));
      if (failed) unavailable(failed[0]);
    },
    async read(runId, after) {
      const entries = await client.xrange(keyOf(runId), after + 1, "+", "COUNT", BATCHES_PER_READ).catch(unavailable);
      return entries.map(([, [, text = ""]]) => text);
    },
    discard: async (runIds) => void (await client.unlink(...runIds.map(keyOf)).catch(unavailable)),
    check: async () => void (await client.ping().catch(unavailable)),
    async close() {
      await queue.close();
      await client.quit().catch(ignore);
      client.disconnect();
      subscriber.disconnect();
    },
  };
}
