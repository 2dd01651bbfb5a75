import { type DeepAgent, KeelsonError, type Prices } from "keelson";
import type { Checkpointer } from "keelson/sqlite";
import { z } from "zod/v4";
import type { LogEntry } from "./log.ts";

/** Any agent that `createDeepAgent` or `createPlanAgent` made, whatever its state and context. */
export type ServedAgent = Pick<DeepAgent, "spec" | "graph" | "pendingApprovals">;

/** The options of `createWorker`, which `createServer` takes too. */
export interface WorkerOptions {
  /** By assistant id. Clients use `"agent"` unless they are told otherwise. */
  agents: Readonly<Record<string, ServedAgent>>;
  /**
   * Holds threads and runs. Default: the agents' own, or else a database in memory. An agent without a `store` gets
   * this one's.
   */
  checkpointer?: Checkpointer | undefined;
  /** A `redis://` URL. It moves the queue and the events to Redis, for many machines. */
  redis?: string | undefined;
  /** Processes with the same name share a queue, and must serve the same agents. Default `"keelson"`. */
  name?: string | undefined;
  /** How many runs this process works on at once. Default 256, or 0 for a server that has `redis`. */
  concurrency?: number | undefined;
  /** How long `close()` lets runs finish before it puts them back in the queue. Default 25,000. */
  drainMs?: number | undefined;
  /** Sizes and rates, in place of the defaults. */
  limits?: Partial<ServerLimits> | undefined;
  /** Takes each log entry. Default: one line of JSON on standard error. */
  log?: ((entry: LogEntry) => void) | undefined;
}

/** Who is calling. A string is short for `{ owner }`. */
export interface Caller {
  /** The user or tenant. A caller reaches only the threads that have this owner. */
  owner: string;
  /** JSON. It joins the context of the caller's runs, and wins over what the request says. */
  context?: Record<string, unknown> | undefined;
}

/** The options of `createServer`. */
export interface ServerOptions extends WorkerOptions {
  /** Requests must send it as `x-api-key` or as a bearer token. Default: `KEELSON_API_KEY`. */
  apiKey?: string | undefined;
  /** Names the caller, or returns nothing to refuse the request with a 401. It should not read the body. */
  authenticate?: ((request: Request) => Awaitable<Caller | string | null | undefined>) | undefined;
  /** Host names that the server answers to, beside those of loopback. */
  allowedHosts?: readonly string[] | undefined;
  /** Origins of the web pages that may call it, beside its own. */
  allowedOrigins?: readonly string[] | undefined;
  /** In dollars for a million tokens, by model name or by assistant id. */
  prices?: Readonly<Record<string, Prices | undefined>> | undefined;
}

/** The sizes and rates that a server allows. */
export interface ServerLimits {
  /** The size of one request. Default 32 MiB. A larger one gets a 413. */
  bodyBytes: number;
  /** For one owner, or else for one address, in each process. Default 12,000. More get a 429 with `Retry-After`. */
  requestsPerMinute: number;
  /** Unfinished runs in all. Default 10,000. One more gets a 429. */
  queuedRuns: number;
  /** Unfinished runs of one owner. Default 1,000. */
  queuedRunsPerOwner: number;
  /** Unfinished runs of one thread. Default 100. */
  queuedRunsPerThread: number;
  /**
   * How much of one run's latest events is kept for readers that are behind. Default 64 MiB. Up to about twice that is
   * stored.
   */
  eventBytes: number;
  /** How long the events of a finished run are kept. Default an hour. The closing ones stay. */
  eventRetentionMs: number;
}

type Awaitable<T> = T | Promise<T>;

const MIB = 1024 * 1024;
const count = (fallback: number) => z.int().min(1).default(fallback);
const callback = z.custom((value) => typeof value === "function", "Expected a function").optional();

const limitsSchema = z.strictObject({
  bodyBytes: count(32 * MIB),
  requestsPerMinute: count(12_000),
  queuedRuns: count(10_000),
  queuedRunsPerOwner: count(1_000),
  queuedRunsPerThread: count(100),
  eventBytes: count(64 * MIB),
  eventRetentionMs: count(3_600_000),
});

export const workerOptionsSchema = z.strictObject({
  agents: z
    .record(
      z.string().regex(/^[\w.-]{1,100}$/),
      z.custom<ServedAgent>(
        (agent) => typeof (agent as ServedAgent | undefined)?.pendingApprovals === "function",
        "Expected what createDeepAgent returns",
      ),
    )
    .refine((agents) => Object.keys(agents).length > 0, "Give at least one, as in { agent }"),
  checkpointer: z.custom(isCheckpointer, "Expected a sqliteCheckpointer or a postgresCheckpointer").optional(),
  redis: z
    .string()
    .regex(/^rediss?:\/\/./i, "Expected a URL such as redis://host:6379")
    .optional(),
  name: z
    .string()
    .regex(/^[\w-]{1,100}$/)
    .optional(),
  concurrency: z.int().min(0).optional(),
  drainMs: z.int().min(0).optional(),
  limits: limitsSchema.optional(),
  log: callback,
});

export const serverOptionsSchema = workerOptionsSchema.extend({
  apiKey: z.string().trim().min(1).optional(),
  authenticate: callback,
  allowedHosts: z
    .array(
      z
        .string()
        .refine(
          (host) => URL.canParse(`http://${host}`) && !host.includes("/"),
          "Expected a name such as agents.example.com",
        ),
    )
    .optional(),
  allowedOrigins: z
    .array(z.url({ protocol: /^https?$/, error: "Expected an origin such as https://app.example.com" }))
    .optional(),
  prices: z.record(z.string(), z.object({}).optional()).optional(),
});

export function isCheckpointer(value: unknown): value is Checkpointer {
  return typeof value === "object" && value !== null && "threads" in value && "sql" in value;
}

export function checkOptions(owner: string, schema: z.ZodType, options: unknown): void {
  const { error } = schema.safeParse(options);
  if (error) throw new KeelsonError("INVALID_OPTION", `${owner}: ${describeIssues(error)}`);
}

export function describeIssues({ issues }: z.ZodError): string {
  const lines = issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message));
  return `${lines.join("; ")}.`;
}

export function limitsOf({ limits = {} }: WorkerOptions): ServerLimits {
  return limitsSchema.parse(limits);
}
