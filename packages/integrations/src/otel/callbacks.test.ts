import { RunCollectorCallbackHandler } from "@langchain/core/tracers/run_collector";
import { createDeepAgent, createMiddleware, createPlanAgent, createTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod/v4";
import { connected } from "../../test/kit.ts";

const lookup = createTool({ name: "lookup", description: "Looks up.", schema: z.object({}), run: () => "found" });
const delegate = [toolCall("task", { description: "inner", subagent_type: "general-purpose" })];
const script =
  (first) =>
  ({ task, turn }) =>
    turn > 0 ? "done" : task === "go" ? first : [toolCall("lookup")];

/** The one tree that a tracer such as LangSmith's builds, as a list of its model and tool runs. */
async function traced(agent, config = {}) {
  const collector = Object.assign(new RunCollectorCallbackHandler(), { awaitHandlers: true });
  await agent.invoke({ messages: "go" }, { callbacks: [collector], ...config });
  expect(collector.tracedRuns).toHaveLength(1);
  const walk = (run, above) => {
    const path = run.run_type === "chain" ? above : [...above, run.run_type === "tool" ? run.name : "model"];
    const own = path === above ? [] : [{ path: path.join(" > "), run }];
    return [...own, ...run.child_runs.flatMap((child) => walk(child, path))];
  };
  return walk(collector.tracedRuns[0], []);
}
const paths = (runs) => runs.map(({ path }) => path);
const NESTED = ["model", "task", "task > model", "task > lookup", "task > model", "model"];

test("callbacks see each model and tool run once, nested through a subagent, with the run's tags", async () => {
  const agent = createDeepAgent({ model: scriptedModel(script(delegate)), tools: [lookup] });
  const runs = await traced(agent, { tags: ["nightly"], configurable: { thread_id: "t1" } });
  expect(paths(runs)).toEqual(NESTED);
  for (const { run } of runs) {
    expect(run).toMatchObject({ end_time: expect.any(Number), extra: { metadata: { thread_id: "t1" } } });
    expect(run.tags).toContain("nightly");
  }
});

test("they nest the same while events are read, and behind a transform", async () => {
  const transform = createMiddleware({ name: "Same", inherit: true, transformOutput: (chunks) => chunks });
  const agent = createDeepAgent({ model: scriptedModel(script(delegate)), tools: [lookup], middleware: [transform] });
  expect(paths(await traced(agent, { onEvent() {} }))).toEqual(NESTED);
});

test("they see the steps of a plan, and what a step delegates", async () => {
  const steps = [
    { id: "a", description: "First", tool: "lookup", args: {} },
    { id: "b", description: "Second", depends_on: ["a"] },
  ];
  const model = scriptedModel(script([toolCall("submit_plan", { steps })]));
  const runs = await traced(createPlanAgent({ model, tools: [lookup] }));
  // LangGraph runs a task as a child of the node, so a step stands beside submit_plan and not under it.
  expect(paths(runs)).toEqual(["model", "submit_plan", "lookup", ...NESTED.slice(1)]);
});

test("they see each attempt of a request, its provider and its usage, and never a key", async () => {
  const options = { spec: "deepseek:deepseek-flash", apiKey: "sk-secret-one", headers: { "x-key": "secret-two" } };
  const { model } = await connected([{ status: 503, error: "Busy, sk-secret-one." }, "done"], options);
  const [failed, answered] = (await traced(createDeepAgent({ model }))).map(({ run }) => run);
  expect(failed.error).toContain("503");
  expect(answered.extra.metadata).toMatchObject({ ls_provider: "deepseek", ls_model_name: "deepseek-flash" });
  expect(answered.outputs.generations[0][0].message.usage_metadata.input_tokens).toBeGreaterThan(0);
  expect(JSON.stringify([failed, answered])).not.toContain("secret-");
});
