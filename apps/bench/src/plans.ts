// Plans against their critical path, beside two other ways to run the same graph; and the cost of a large plan.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { createDeepAgent, createTool, planMiddleware, type ToolCall } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";
import { cpuMs, databaseMb, median, printTable } from "./measure.ts";

interface Step {
  ms: number;
  after: number[];
}

const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
let databases = 0;

/** Each step depends on up to two earlier ones. */
function randomGraph(seed: number, size: number, [min, max]: [number, number]): Step[] {
  const step = fc.record({ ms: fc.integer({ min, max }), edges: fc.array(fc.nat(), { maxLength: 2 }) });
  return fc
    .sample(step, { seed, numRuns: size, unbiased: true })
    .map(({ ms, edges }, n) => ({ ms, after: n === 0 ? [] : [...new Set(edges.map((edge) => edge % n))] }));
}

/** For each step, the weight of the heaviest path that ends with it. */
function depths(graph: readonly Step[], weight: (step: Step) => number): number[] {
  const depth: number[] = [];
  for (const step of graph) depth.push(weight(step) + Math.max(0, ...step.after.map((n) => depth[n] ?? 0)));
  return depth;
}

const asPlan = (graph: readonly Step[]): ToolCall[][] => {
  const steps = graph.map(({ ms, after }, n) => ({
    id: `s${n}`,
    description: `Step ${n}`,
    tool: "work",
    args: { ms, n },
    depends_on: after.map((each) => `s${each}`),
  }));
  return [[toolCall("submit_plan", { steps })]];
};
const byLevel = (graph: readonly Step[]): ToolCall[][] => {
  const levels = depths(graph, () => 1);
  return Array.from({ length: Math.max(...levels) }, (_, level) =>
    graph.flatMap(({ ms }, n) => (levels[n] === level + 1 ? [toolCall("work", { ms, n })] : [])),
  );
};
const oneATurn = (graph: readonly Step[]): ToolCall[][] => graph.map(({ ms }, n) => [toolCall("work", { ms, n })]);

async function run(
  graph: readonly Step[],
  turns: ToolCall[][],
): Promise<{ wallMs: number; cpuMs: number; modelCalls: number; databaseMb: number }> {
  const path = join(folder, `${databases++}.db`);
  const checkpointer = sqliteCheckpointer(path);
  const work = createTool({
    name: "work",
    description: "Waits.",
    schema: z.object({ ms: z.number(), n: z.number() }),
    run: ({ ms, n }) => sleep(ms, `result ${n}`),
  });
  const middleware = [planMiddleware({ concurrency: 32, policy: { maxSteps: graph.length } })];
  const agent = createDeepAgent({ model: scriptedModel([...turns, "done"]), tools: [work], middleware, checkpointer });
  const [wall, cpu] = [performance.now(), cpuMs()];
  const { usage } = await agent.invoke({ messages: "go" }, { configurable: { thread_id: "t" } });
  const result = {
    wallMs: performance.now() - wall,
    cpuMs: cpuMs() - cpu,
    modelCalls: usage.modelCalls,
    databaseMb: databaseMb(path),
  };
  assert.equal(usage.toolCalls.work, graph.length);
  await checkpointer.close();
  return result;
}

const graphs = Array.from({ length: 10 }, (_, seed) => randomGraph(seed, 20, [50, 500]));
const criticalMs = (graph: readonly Step[]): number => Math.max(...depths(graph, ({ ms }) => ms));

// A process's first run also compiles the code, so it has a row of its own.
const [first = []] = graphs;
const cold = await run(first, asPlan(first));
const coldRatio = cold.wallMs / criticalMs(first);
const rows: (string | number)[][] = [["Plan, a process's first run", coldRatio, "", cold.modelCalls]];
for (const [label, script] of Object.entries({
  Plan: asPlan,
  "Level by level": byLevel,
  "One call a turn": oneATurn,
})) {
  const ratios: number[] = [];
  const calls: number[] = [];
  for (const graph of graphs) {
    const { wallMs, modelCalls } = await run(graph, script(graph));
    ratios.push(wallMs / criticalMs(graph));
    calls.push(modelCalls);
  }
  rows.push([label, median(ratios), Math.max(...ratios), median(calls)]);
}
printTable(["", "Time over critical path, median", "Worst", "Model calls, median"], rows);

const sizes: (string | number)[][] = [];
for (const size of [100, 1_000]) {
  const graph = randomGraph(1, size, [0, 0]);
  const result = await run(graph, asPlan(graph));
  sizes.push([size, result.databaseMb, result.cpuMs]);
}
printTable(["Steps", "Database (MB)", "CPU (ms)"], sizes);
rmSync(folder, { recursive: true });
