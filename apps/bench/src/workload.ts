// One measurement, in a process of its own. The job comes as JSON, and the result is printed as JSON.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { tool } from "@langchain/core/tools";
import { type Script, scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";
import { cpuMs, databaseMb } from "./measure.ts";
import { open, type Subject } from "./subjects.ts";

export interface Job {
  subject: Subject;
  path: string;
  workload: "turns" | "reopen" | "chat" | "threads" | "subagents";
  /** Turns, user messages, threads or subagents. */
  size: number;
  resultBytes?: number;
  contextWindow?: number;
  recordRequests?: boolean;
}

export interface Result {
  cpuMs: number;
  wallMs: number;
  databaseMb: number;
  peakMb: number;
  summaries: number;
  /** Every 50 turns: the CPU a turn since the last sample, and the size of the database. */
  samples: { turn: number; cpuMs: number; databaseMb: number }[];
}

const SAMPLE_EVERY = 50;
/** Turns of each thread or subagent, where there are many. */
const SHORT_RUN = 10;

const {
  subject,
  path,
  workload,
  size,
  resultBytes = 2_048,
  contextWindow = 1e9,
  recordRequests,
}: Job = JSON.parse(process.argv[2] ?? "");
const samples: Result["samples"] = [];
let [searches, summaries, sampledAt] = [0, 0, 0];

const search = tool(
  () => {
    if (++searches % SAMPLE_EVERY === 0 && workload === "turns") {
      samples.push({ turn: searches, cpuMs: (cpuMs() - sampledAt) / SAMPLE_EVERY, databaseMb: databaseMb(path) });
      sampledAt = cpuMs();
    }
    return randomBytes((resultBytes * 3) / 4).toString("base64");
  },
  { name: "search", description: "Searches.", schema: z.object({ query: z.string() }) },
);
const searchOrEnd = (turn: number, turns: number): ReturnType<typeof toolCall>[] | string =>
  turn < turns ? [toolCall("search", { query: `query ${turn}` })] : "done";
const tasks = (): ReturnType<typeof toolCall>[] =>
  Array.from({ length: size }, (_, n) =>
    toolCall("task", { description: `part ${n}`, subagent_type: "general-purpose" }),
  );

const scripts: Record<Job["workload"], Script> = {
  turns: (_, index) => searchOrEnd(index, size),
  reopen: [],
  chat: (_, index) => `answer ${index}`,
  threads: ({ turn }) => searchOrEnd(turn, SHORT_RUN),
  subagents: ({ task, turn }) => (task === "go" ? (turn === 0 ? tasks() : "done") : searchOrEnd(turn, SHORT_RUN)),
};
const summary = (): string => `Summary ${++summaries}. ${"Notes. ".repeat(300)}`;
const model = scriptedModel(scripts[workload], { contextWindow, summary, record: false });

const agent = await open(subject, path, model, search, recordRequests);
const config = (thread_id = "t"): { configurable: { thread_id: string } } => ({ configurable: { thread_id } });
const say = (content: string, thread?: string): Promise<unknown> =>
  agent.invoke({ messages: [{ role: "user", content }] }, config(thread));

const [cpuBefore, wallBefore] = [cpuMs(), performance.now()];
sampledAt = cpuBefore;
if (workload === "reopen") assert.equal((await agent.getState(config())).values.messages.length, 2 * size + 2);
else if (workload === "chat") for (let n = 0; n < size; n++) await say(`question ${n}`);
else if (workload === "threads") await Promise.all(Array.from({ length: size }, (_, n) => say("go", `t${n}`)));
else await say("go");
const [cpu, wall] = [cpuMs() - cpuBefore, performance.now() - wallBefore];

assert.equal(
  searches,
  { turns: size, reopen: 0, chat: 0, threads: size * SHORT_RUN, subagents: size * SHORT_RUN }[workload],
);
const peakMb = (process.resourceUsage().maxRSS * 1_024) / 1e6;
console.log(
  JSON.stringify({
    cpuMs: cpu,
    wallMs: wall,
    databaseMb: databaseMb(path),
    peakMb,
    summaries,
    samples,
  } satisfies Result),
);
