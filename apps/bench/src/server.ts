// What serving costs, how many runs one process holds, and how workers add up. `--quick` runs a tenth of each.
// The last table needs PostgreSQL and Redis to be installed; `--no-cluster` leaves it out.
import assert from "node:assert/strict";
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { StreamMode } from "@langchain/langgraph";
import { Client } from "@langchain/langgraph-sdk";
import { printTable } from "./measure.ts";
import type { Order, Reading, Role } from "./server-process.ts";

const scale = process.argv.includes("--quick") ? 0.1 : 1;
const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const TURNS = 20;
const input = { messages: "go" };
const times = <T>(length: number, make: () => T): T[] => Array.from({ length }, make);

function answerOf<T>(child: ChildProcess): Promise<T> {
  return new Promise((resolve, reject) => {
    const onExit = (): void => reject(new Error("A process of the benchmark has ended. Its error is above."));
    child.once("exit", onExit).once("message", (message) => {
      child.off("exit", onExit);
      resolve(message as T);
    });
  });
}

async function stop(child: ChildProcess): Promise<void> {
  child.disconnect();
  await once(child, "exit");
}

async function start(role: Partial<Role>, flags: string[] = []) {
  const job = { role: "server", database: join(folder, `${randomUUID()}.db`), turns: TURNS, ...role };
  const file = join(import.meta.dirname, `server-process${extname(import.meta.filename)}`);
  const child = fork(file, [JSON.stringify(job)], { execArgv: [...process.execArgv, ...flags] });
  const { url } = await answerOf<Reading>(child);
  const client = (): Client => {
    assert(url);
    return new Client({ apiUrl: url, apiKey: null, callerOptions: { maxConcurrency: Infinity, maxRetries: 0 } });
  };
  const ask = (order: Order = {}): Promise<Reading> => {
    child.send(order);
    return answerOf(child);
  };
  return { client, ask, stop: () => stop(child) };
}

/** One run on a new thread. It fails if an event is missing, repeated or out of order, and counts them. */
async function runOn(client: Client, modes: StreamMode[]): Promise<number> {
  const body = { input, ifNotExists: "create" as const };
  if (modes.length === 0) return client.runs.wait(randomUUID(), "agent", body).then(() => 0);
  const streamMode = modes.map((mode) => (mode === "messages" ? "messages-tuple" : mode)) as never;
  const events = [];
  for await (const { id, event, data } of client.runs.stream(randomUUID(), "agent", { ...body, streamMode })) {
    events.push({ id: Number(id), event, status: (data as { status?: string }).status });
  }
  const [first, last] = [events[0], events.at(-1)];
  assert.deepEqual([first?.event, last?.event, last?.status], ["metadata", "end", "success"]);
  // Every run records custom events, so only a reader of those gets every id.
  if (modes.includes("custom")) assert(events.every(({ id }, place) => id === (first?.id ?? 0) + place));
  return events.length;
}

/** The two take turns, so that a change in the machine's load reaches both alike. */
async function overhead(label: string, modes: StreamMode[]): Promise<(string | number)[]> {
  const [direct, server] = [await start({ role: "direct" }), await start({})];
  const client = server.client();
  const round = async (runs: number): Promise<number[]> => {
    for (let run = 0; run < runs; run++) {
      await direct.ask({ modes });
      await runOn(client, modes);
    }
    // Events are stored a moment after they are sent, and that counts too.
    await sleep(300);
    return [(await direct.ask()).cpuMs, (await server.ask()).cpuMs];
  };
  const runs = 100 * scale;
  const warm = await round(runs / 2);
  const [here = 0, served = 0] = (await round(runs)).map((total, side) => (total - (warm[side] ?? 0)) / runs);
  await Promise.all([direct.stop(), server.stop()]);
  return [label, here, served, served / here];
}

async function crowd(runs: number, flags: string[]): Promise<(string | number)[]> {
  const server = await start({ together: runs, modelMs: 200 }, flags);
  const client = server.client();
  const counts = await Promise.all(times(runs, () => runOn(client, ["messages", "updates", "custom"])));
  assert.equal(new Set(counts).size, 1);
  const { peakMb } = await server.ask();
  await server.stop();
  return [runs, flags.join(" ") || "none", runs * (counts[0] ?? 0), peakMb];
}

async function throughput(workerCount: number): Promise<(string | number)[]> {
  const root = join(import.meta.dirname, "../../..");
  const services = fork(join(root, "apps/server/test/services.ts"), { cwd: root, execArgv: ["--import", "tsx"] });
  const { postgres: database, redis } = await answerOf<{ postgres: string; redis: string }>(services);
  const server = await start({ database, redis, turns: 2 });
  const workers = await Promise.all(times(workerCount, () => start({ role: "worker", database, redis, turns: 2 })));
  const client = server.client();
  const round = async (runs: number): Promise<number[]> => {
    let left = runs;
    const lane = async (): Promise<void> => {
      while (left-- > 0) await runOn(client, ["messages", "updates", "custom"]);
    };
    await Promise.all(times(64, lane));
    const [own = 0, ...others] = await Promise.all([server, ...workers].map(async ({ ask }) => (await ask()).cpuMs));
    return [performance.now(), own, others.reduce((sum, each) => sum + each)];
  };
  const runs = 600 * scale;
  const warm = await round(runs / 3);
  const [wallMs = 0, ...cpu] = (await round(runs)).map((total, place) => (total - (warm[place] ?? 0)) / runs);
  await Promise.all([server, ...workers].map((each) => each.stop()));
  await stop(services);
  return [workerCount, 1_000 / wallMs, ...cpu];
}

printTable(
  [`A run of ${TURNS} turns`, "CPU in process (ms)", "CPU served (ms)", "Ratio"],
  [
    await overhead("Waited for", []),
    await overhead("Streaming tokens and updates", ["messages", "updates"]),
    await overhead("Streaming tokens and whole states", ["messages", "values"]),
  ],
);
printTable(
  ["Streaming runs at once", "Node's flags", "Events, none lost", "Peak memory (MB)"],
  [await crowd(200 * scale, []), await crowd(200 * scale, ["--heap-growing-percent=100"])],
);
if (!process.argv.includes("--no-cluster")) {
  printTable(
    ["Workers", "Runs a second, of 3 model turns", "Server CPU a run (ms)", "Worker CPU a run (ms)"],
    [await throughput(1), await throughput(2)],
  );
}
