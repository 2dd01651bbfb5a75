import {
  budgetMiddleware,
  modelCallLimitMiddleware,
  modelFallbackMiddleware,
  modelRetryMiddleware,
  piiMiddleware,
  planMiddleware,
  toolCallLimitMiddleware,
  toolRetryMiddleware,
} from "keelson";
import { chatModel } from "keelson/models";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { setUp, spyTool, thread } from "../../../engine/test/kit.ts";
import { failing, plan, planner, step } from "../plan/test/kit.ts";

const refusal = (text, code = "INVALID_OPTION") => ({ code, message: expect.stringContaining(text) });
const withTool = (options) => setUp([], { tools: [spyTool("a")], ...options });

test.each([
  ["takes an object", () => modelCallLimitMiddleware()],
  ["takes an object", () => modelRetryMiddleware(3)],
  ["takes an object", () => toolRetryMiddleware(3)],
  ["takes an object", () => piiMiddleware("email", "mask")],
  ["circuitBreaker takes an object", () => toolRetryMiddleware({ circuitBreaker: 3 })],
  ["limits takes an object", () => withTool({ limits: 5 })],
  ["policy takes an object", () => planMiddleware({ policy: 5 })],
  ["policy.budget must be", () => planMiddleware({ policy: { budget: 0 } })],
  ['not the text "5"', () => modelCallLimitMiddleware({ runLimit: "5" })],
  ["not '5'", () => budgetMiddleware({ runLimit: { tokens: "5" } })],
  ["one tool's name", () => toolCallLimitMiddleware({ toolName: "", runLimit: 1 })],
  ["one tool's name", () => toolCallLimitMiddleware({ toolName: ["a"], runLimit: 1 })],
  ["one or more tools", () => toolRetryMiddleware({ tools: [undefined] })],
  ["one or more chat models", () => modelFallbackMiddleware("")],
  ["is empty", () => piiMiddleware("id", { detector: "" })],
  ["rules by tool name", () => withTool({ interruptOn: new Map([["a", true]]) })],
  ["when must be a function", () => withTool({ interruptOn: { a: { when: true } } })],
  ["names of tools", () => withTool({ middleware: [planMiddleware({ policy: { allowedTools: [spyTool("a")] } })] })],
  ["must be a list", () => withTool({ middleware: modelRetryMiddleware() })],
])("a guard that would not hold is refused when it is built: %s", (text, build) => {
  expect(build).toThrow(expect.objectContaining(refusal(text)));
});

test("what plain JavaScript passes for no options is taken as none", async () => {
  expect(["email", "ip"].map(piiMiddleware)).toHaveLength(2);
  expect([["a"], ["b"]].map(scriptedModel)).toHaveLength(2);
  expect(["ollama:a", "ollama:b"].map(chatModel)).toHaveLength(2);
  for (const checkpointer of [":memory:", ":memory:"].map(sqliteCheckpointer)) await checkpointer.close();
  expect(planMiddleware({ policy: { budget: false } }).name).toBe("PlanMiddleware");
});

test.each([
  ["hashKey", { hashKey: "secret" }],
  ["maxLength", { maxLength: 5 }],
  ["no place", { applyToInput: false, applyToOutput: false, applyToToolResults: false }],
])("an option of piiMiddleware with no effect draws a warning: %s", (text, options) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  piiMiddleware("email", options);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(text)]]);
});

test("a misspelt value in a run's config is refused, and a misspelt breakpoint draws a notice", async () => {
  const { run } = setUp(["done"]);
  await expect(run("go", { ifBusy: "fial" })).rejects.toMatchObject(refusal('Did you mean "fail"?'));
  await expect(run("go", { durability: "snyc" })).rejects.toMatchObject(refusal('Did you mean "sync"?'));
  const events = [];
  await run("go", { interruptBefore: ["tool"], onEvent: (event) => events.push(event) });
  expect(events[0]).toMatchObject(refusal('Did you mean "tools"?', "UNKNOWN_NODE"));
});

test.each(["__remove_all__", "", 5])("steering with the id %j is refused, and the thread is whole", async (id) => {
  const { agent, run } = setUp(() => "done");
  await run();
  await expect(agent.steer("left", thread(), { id })).rejects.toMatchObject({ code: "INVALID_INPUT" });
  expect((await run()).messages).toHaveLength(4);
});

test("a limit on repeats holds above 100", async () => {
  const tool = spyTool("a");
  const limits = { stopAtRepeats: 102, warnAtRepeats: 200, maxTurns: 110 };
  const { stopReason } = await setUp(() => [toolCall("a")], { tools: [tool], limits, checkpointer: undefined }).run();
  expect([stopReason, tool.calls.length]).toEqual(["loop", 102]);
});

test("retryOn and onFailure may be async", async () => {
  const tools = [failing("once"), failing("twice")];
  const middleware = [
    toolRetryMiddleware({ tools: ["once"], retryOn: async () => false }),
    toolRetryMiddleware({ tools: ["twice"], maxRetries: 1, initialDelayMs: 0, onFailure: async () => "Gave up." }),
    modelRetryMiddleware({ maxRetries: 0, onFailure: async () => "Down." }),
  ];
  const { messages } = await setUp([[toolCall("once"), toolCall("twice")], new Error("503")], {
    tools,
    middleware,
  }).run();
  expect(tools.map(({ calls }) => calls.length)).toEqual([1, 2]);
  expect(messages.slice(-2).map(({ text }) => text)).toEqual(["Error: Gave up.", "Down."]);
});

const twoSteps = [plan(step("x", "a"), step("y", "a", "y", ["x"])), "done"];
const raise = () => {
  throw new Error("No price.");
};

test.each([
  ["as text", () => "2", undefined, "completed", 4],
  ["as NaN after the call", ({ result }) => (result ? NaN : 2), undefined, "completed", 4],
  ["by a function that throws after the call", ({ result }) => (result ? raise() : 2), undefined, "failed", 2],
  ["beside a trigger that throws", () => 2, raise, "failed", 2],
  ["beside a trigger that refuses the result", () => 2, () => "replan", "failed", 0],
])("a plan counts a price that is given %s", async (_, cost, trigger, status, spent) => {
  const { run } = planner(twoSteps, [spyTool("a")], { policy: { budget: { limit: 5, cost } }, trigger });
  expect((await run()).plan).toMatchObject({ status, spent });
});

test("a verdict that is none of the three draws a notice, and the plan goes on", async () => {
  const events = [];
  const { run } = planner(twoSteps, [spyTool("a")], { trigger: () => "ok" });
  const { plan } = await run("go", { onEvent: (event) => events.push(event) });
  expect(plan.status).toBe("completed");
  expect(events.find(({ code }) => code === "INVALID_OPTION").message).toContain('"ok"');
});

test("a plan that needs approval, or a list of allowed tools, does not run without it", async () => {
  const tool = spyTool("a");
  const unstored = planner(twoSteps, [tool], { requireApproval: true }, { checkpointer: undefined });
  await expect(unstored.run()).rejects.toMatchObject(refusal("A plan needs approval", "MISSING_CHECKPOINTER"));
  const asText = planner(twoSteps, [tool], { policy: { allowedTools: () => "tab" } });
  await expect(asText.run()).rejects.toMatchObject(refusal("a list of names"));
  expect(tool.calls).toEqual([]);
});
