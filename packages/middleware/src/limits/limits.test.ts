import { modelCallLimitMiddleware, toolCallLimitMiddleware } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { byTask, decide, setUp, spyTool, thread } from "../../../engine/test/kit.ts";

const task = (description, subagent_type) => toolCall("task", { description, subagent_type });

test("parallel subagents draw on one budget of model calls, and report that they stopped", async () => {
  const reply = ({ task: own }, n) =>
    own === "PARENT" ? [task("A"), task("B"), task("C")] : [toolCall("s", { q: `${n}` })];
  const { run, requests } = setUp(reply, {
    tools: [spyTool("s")],
    middleware: [modelCallLimitMiddleware({ runLimit: 6, threadLimit: 8 })],
  });
  const { stopReason, messages } = await run("PARENT");
  expect([requests.length, stopReason, messages.at(-1).text]).toEqual([
    6,
    "model_call_limit",
    expect.stringContaining("stopped early"),
  ]);
  await run("PARENT");
  expect(requests).toHaveLength(8);
});

test("a tool limit holds across parallel calls, subagents and a pause", async () => {
  const s = spyTool("s");
  const twice = () => [toolCall("s"), toolCall("s")];
  const script = byTask({ PARENT: [twice(), [task("CHILD")]], CHILD: [[toolCall("s")], [toolCall("send")], twice()] });
  const middleware = [toolCallLimitMiddleware({ toolName: "s", runLimit: 4 })];
  const { run, reopen } = setUp(script, { tools: [s, spyTool("send")], middleware, interruptOn: { send: true } });
  await run("PARENT");
  await reopen().invoke(decide({ type: "approve" }), thread());
  expect(s.calls).toHaveLength(4);
});

test.each([
  ["end", { stopReason: "tool_call_limit" }],
  ["error", { code: "CALL_LIMIT" }],
])("a tool limit with exitBehavior %s ends the run", async (exitBehavior, expected) => {
  const { run } = setUp(() => [toolCall("s")], {
    tools: [spyTool("s")],
    middleware: [toolCallLimitMiddleware({ runLimit: 1, exitBehavior })],
  });
  expect(await run().catch((error) => error)).toMatchObject(expected);
});

test.each([
  ["model", modelCallLimitMiddleware({ runLimit: 2 }), 4],
  ["tool", toolCallLimitMiddleware({ runLimit: 3 }), 3],
])("a subagent's own %s limit counts each of its tasks alone", async (_, limit, each) => {
  const s = spyTool("s");
  const turns = (q) => [0, 1, 2].map(() => [toolCall("s", { q }), toolCall("s", { q })]);
  const script = byTask({
    PARENT: [...turns("p").slice(1), [task("LEFT", "worker"), task("RIGHT", "worker")]],
    LEFT: turns("l"),
    RIGHT: turns("r"),
  });
  const middleware = [modelCallLimitMiddleware({ runLimit: 50 })];
  const subagents = [{ name: "worker", description: "", middleware: [limit] }];
  await setUp(script, { tools: [s], middleware, subagents }).run("PARENT");
  expect(s.calls.sort().join("")).toBe(`${"l".repeat(each)}pppp${"r".repeat(each)}`);
});

test("a spent tool limit still lets the model give its structured answer", async () => {
  const { run } = setUp([[toolCall("s")], [toolCall("extract-1", { n: 1 })]], {
    tools: [spyTool("s")],
    responseFormat: z.object({ n: z.number() }),
    middleware: [toolCallLimitMiddleware({ runLimit: 1 })],
  });
  expect((await run()).structuredResponse).toEqual({ n: 1 });
});
