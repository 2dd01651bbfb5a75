import { MemorySaver } from "@langchain/langgraph";
import { type DeepAgent, KeelsonError } from "keelson";
import { type Checkpointer, sqliteCheckpointer } from "keelson/sqlite";
import type { Broker } from "./brokers/broker.ts";
import { localBroker } from "./brokers/local.ts";
import { createLog, type Log } from "./log.ts";
import { isCheckpointer, limitsOf, type ServerLimits, type WorkerOptions } from "./options.ts";
import { EventLog } from "./records/event-log.ts";
import { RunTable } from "./records/run-table.ts";
import { SearchIndex } from "./records/search-index.ts";

/** What routes and workers share. */
export interface Service {
  agents: ReadonlyMap<string, DeepAgent>;
  checkpointer: Checkpointer;
  runs: RunTable;
  search: SearchIndex;
  broker: Broker;
  events: EventLog;
  limits: ServerLimits;
  log: Log;
  /** Set once the server shuts down. Clients may still read, and stop or steer the runs that it waits for. */
  isDraining?: boolean;
  close(): Promise<void>;
}

function givenCheckpointer({ agents, checkpointer }: WorkerOptions): Checkpointer | undefined {
  if (checkpointer) return checkpointer;
  const savers = Object.values(agents).map((agent) => (agent as DeepAgent).checkpointer);
  const [first, ...others] = new Set(savers.filter((saver) => saver && !(saver instanceof MemorySaver)));
  if (others.length === 0 && (!first || isCheckpointer(first))) return first;
  throw new KeelsonError(
    "INVALID_OPTION",
    "All agents of a server keep their threads in one sqliteCheckpointer or postgresCheckpointer. Pass it as `checkpointer`.",
  );
}

/** Throws at once for a mistake in the options. What needs a database or Redis fails later. */
export function openService(options: WorkerOptions): Promise<Service> {
  const { redis, name = "keelson" } = options;
  const [log, limits, given] = [createLog(options.log), limitsOf(options), givenCheckpointer(options)];
  if (redis && !given) {
    throw new KeelsonError("INVALID_OPTION", "With `redis`, pass the `checkpointer` that all processes share.");
  }
  if (!given) log("warn", "no_database", { message: "Threads are in memory. Pass a checkpointer to keep them." });
  const checkpointer = given ?? sqliteCheckpointer(":memory:");

  const agents = new Map<string, DeepAgent>();
  for (const [id, agent] of Object.entries(options.agents)) {
    // A copy, so that the caller's agent keeps its own storage.
    const copy = (agent as DeepAgent).withConfig({});
    copy.checkpointer = checkpointer;
    copy.store ??= checkpointer.store;
    agents.set(id, copy);
  }

  const connect = async (): Promise<Service> => {
    const runs = await RunTable.open(checkpointer.sql, name);
    const search = await SearchIndex.open(checkpointer);
    const broker = redis
      ? await (await import("./brokers/redis.ts")).redisBroker(redis, name, log)
      : localBroker(checkpointer.sql);
    const events = new EventLog(broker, limits.eventBytes, log);
    const close = async (): Promise<void> => {
      await events.close();
      await broker.close();
      if (!given) await checkpointer.close();
    };
    return { agents, checkpointer, runs, search, broker, events, limits, log, close };
  };
  return connect();
}

export function shuttingDown(): KeelsonError {
  return new KeelsonError("SHUTTING_DOWN", "The server is shutting down. Try again.");
}

export function agentOf({ agents }: Service, id: string): DeepAgent {
  const agent = agents.get(id);
  if (agent) return agent;
  const known = [...agents.keys()].join(", ");
  throw new KeelsonError("ASSISTANT_NOT_FOUND", `There is no assistant "${id}". This server has: ${known}.`);
}
