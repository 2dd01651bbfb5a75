// One long thread, in a process of its own. The job comes as JSON, and the result is printed as JSON.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { createDeepAgent, createTool } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";
import { cpuMs, databaseMb } from "./measure.ts";

export interface Job {
  workload: keyof typeof WORKLOADS;
  path: string;
  turns: number;
}

export interface Result {
  /** For each user turn. */
  cpuMs: number[];
  databaseMb: number;
  peakMb: number;
}

const { workload, path, turns }: Job = JSON.parse(process.argv[2] ?? "");
const checkpointer = sqliteCheckpointer(path);
const config = { configurable: { thread_id: "t" } };

/** User turns that each change one of the 1,000 lines of a 100 KB file. */
async function edits(): Promise<number[]> {
  const lines = Array.from({ length: 1_000 }, (_, n) => `[${n}: 0] ${randomBytes(68).toString("base64")}`.slice(0, 99));
  const model = scriptedModel(
    ({ messages }, index) => {
      if (messages.at(-1)?.type === "tool") return "Done.";
      const [line, round] = [((index / 2) * 337) % lines.length, Math.floor(index / 2 / lines.length)];
      const change = { old_string: `[${line}: ${round}]`, new_string: `[${line}: ${round + 1}]` };
      return [toolCall("edit_file", { file_path: "/notes.txt", ...change })];
    },
    { record: false },
  );
  const agent = createDeepAgent({ model, checkpointer });
  await agent.updateState(config, { files: { "/notes.txt": lines.join("\n") } });
  const times: number[] = [];
  for (let turn = 0; turn < turns; turn++) {
    const before = cpuMs();
    const { messages } = await agent.invoke({ messages: `Make change ${turn}.` }, config);
    times.push(cpuMs() - before);
    assert.equal(messages.length, 4 * (turn + 1));
    assert.doesNotMatch(messages.at(-2)?.text ?? "", /^Error/);
  }
  return times;
}

/** One run through `events`, with a result of 2 KB in each turn and a window of 128,000 tokens. */
async function events(): Promise<number[]> {
  const search = createTool({
    name: "search",
    description: "Searches.",
    schema: z.object({ query: z.string() }),
    run: () => randomBytes(1_536).toString("base64"),
  });
  const model = scriptedModel((_, n) => (n < turns ? [toolCall("search", { query: `query ${n}` })] : "Done."), {
    contextWindow: 128_000,
    summary: "Notes. ".repeat(300),
    record: false,
  });
  const agent = createDeepAgent({ model, tools: [search], checkpointer, limits: { maxTurns: turns + 1 } });
  const before = cpuMs();
  let results = 0;
  for await (const { type } of agent.events({ messages: "Search." }, config)) if (type === "tool_end") results++;
  assert.equal(results, turns);
  return [cpuMs() - before];
}

const WORKLOADS = { edits, events };
const times = await WORKLOADS[workload]();
const peakMb = (process.resourceUsage().maxRSS * 1_024) / 1e6;
console.log(JSON.stringify({ cpuMs: times, databaseMb: databaseMb(path), peakMb } satisfies Result));
