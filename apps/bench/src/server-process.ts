// One side of the server benchmark: a server, a worker, or the same agent with no server. Its parent drives it.
import { randomBytes, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { StreamMode } from "@langchain/langgraph";
import { createDeepAgent, createTool } from "keelson";
import { createServer, createWorker } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";
import { cpuMs } from "./measure.ts";

export interface Role {
  role: "server" | "worker" | "direct";
  /** A file, or a PostgreSQL URL. */
  database: string;
  redis?: string;
  turns: number;
  /** How long the model takes over a turn. */
  modelMs?: number;
  /** No run gets past its first turn until this many are under way. */
  together?: number;
}

/** Asks for a reading, after one run in the process if `modes` is given. No modes means `invoke`. */
export interface Order {
  modes?: StreamMode[];
}

export interface Reading {
  cpuMs: number;
  peakMb: number;
  url?: string | undefined;
}

const { role, database, redis, turns, modelMs = 0, together = 1 }: Role = JSON.parse(process.argv[2] ?? "");

const search = createTool({
  name: "search",
  description: "Searches.",
  schema: z.object({ query: z.string() }),
  readOnly: true,
  run: () => randomBytes(1_536).toString("base64"),
});

let begun = 0;
const model = scriptedModel(
  async ({ turn }) => {
    if (turn === 0) begun++;
    while (begun < together) await sleep(50);
    await sleep(modelMs);
    return turn < turns ? [toolCall("search", { query: `query ${turn}` })] : "word ".repeat(100);
  },
  { record: false },
);

const checkpointer = redis
  ? await (await import("keelson/postgres")).postgresCheckpointer(database)
  : sqliteCheckpointer(database);
const agent = createDeepAgent({ model, tools: [search], checkpointer });
// The log is made as usual, and written nowhere.
const options = { agents: { agent }, redis, log: JSON.stringify, limits: { requestsPerMinute: 1e9 } };
if (role === "worker") await createWorker({ ...options, concurrency: 32 });
const { url } = role === "server" ? await createServer(options).listen({ port: 0 }) : { url: undefined };

async function runHere(streamMode: StreamMode[]): Promise<void> {
  const [input, config] = [{ messages: "go" }, { configurable: { thread_id: randomUUID() } }];
  if (streamMode.length === 0) await agent.invoke(input, config);
  else for await (const _chunk of await agent.stream(input, { ...config, streamMode }));
}

function report(): void {
  process.send?.({ cpuMs: cpuMs(), peakMb: (process.resourceUsage().maxRSS * 1_024) / 1e6, url } satisfies Reading);
}

process.on("message", async ({ modes }: Order) => {
  if (modes) await runHere(modes);
  report();
});
process.on("disconnect", () => process.exit());
report();
