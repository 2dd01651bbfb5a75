import { AIMessage } from "@langchain/core/messages";
import { budgetMiddleware, costOf, planMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { byTask, collect, decide, setUp, spyTool, stockSaver, thread } from "../../../engine/test/kit.ts";

const paid = (reply, input_tokens = 90, output_tokens = 10, cache_read = 0) =>
  new AIMessage({
    ...(typeof reply === "string" ? { content: reply } : { content: "", tool_calls: reply }),
    usage_metadata: {
      input_tokens,
      output_tokens,
      total_tokens: input_tokens + output_tokens,
      input_token_details: { cache_read },
    },
  });
const work = ({ turn }) => paid([toolCall("s", { q: `${turn}` })]);
const delegate = (description) => [toolCall("task", { description, subagent_type: "worker" })];
const subagents = [{ name: "worker", description: "Works", systemPrompt: "Work." }];
const budgeted = (script, budget, more = {}, modelOptions = {}) =>
  setUp(
    script,
    { tools: [spyTool("s")], subagents, ...more, middleware: [budgetMiddleware(budget), ...(more.middleware ?? [])] },
    modelOptions,
  );

let warn;
beforeEach(() => {
  warn = vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

describe("costOf", () => {
  const tokens = (inputTokens, outputTokens, cachedTokens = 0) => ({ inputTokens, outputTokens, cachedTokens });
  const usage = { byAgent: { main: { big: tokens(3e6, 1e6, 2e6) }, worker: { "small:8b": tokens(1e6, 0) } } };
  const big = { input: 2, output: 10, cachedInput: 0.5 };

  test("prices cached tokens apart, by model and by agent", () => {
    const prices = { "openai:big": big, "ollama:small:8b": { input: 0.25, output: 1 } };
    expect([undefined, "main", "worker"].map((agent) => costOf(usage, prices, agent))).toEqual([13.25, 13, 0.25]);
  });

  test("one price serves every model, and cached tokens default to the input price", () => {
    expect(costOf(usage, { input: 1, output: 2 })).toBe(6);
  });

  test("is unknown if a model that was used has no price", () => {
    expect(costOf(usage, { big })).toBeUndefined();
    expect(costOf({ byAgent: { main: { big: tokens(1e6, 0), idle: tokens(0, 0) } } }, { big })).toBe(2);
  });
});

describe("tokens and money", () => {
  test("a run's budget is whole again for the next input, and a thread's is not", async () => {
    const { run, requests } = budgeted(work, { runLimit: { tokens: 250 }, threadLimit: { tokens: 400 } });
    for (const turns of [3, 4, 4]) {
      expect((await run()).stopReason).toBe("token_budget");
      expect(requests).toHaveLength(turns);
    }
  });

  test("an answer that crosses the limit is kept", async () => {
    const result = await budgeted([paid("done")], { runLimit: { tokens: 1 } }).run();
    expect([result.messages.at(-1).text, result.stopReason]).toEqual(["done", undefined]);
  });

  test("cached tokens stretch a money budget", async () => {
    const budget = { runLimit: { cost: 2 }, prices: { input: 1, output: 0, cachedInput: 0.25 } };
    const turns = async (cached) => {
      const { run, requests } = budgeted(({ turn }) => paid([toolCall("s", { q: `${turn}` })], 1e6, 0, cached), budget);
      expect((await run()).stopReason).toBe("cost_budget");
      return requests.length;
    };
    expect([await turns(0), await turns(1e6)]).toEqual([2, 8]);
  });

  test("a subagent draws on it, and the notice says who spent what", async () => {
    const script = (request) => (request.task === "go" ? paid(delegate("dig")) : work(request));
    const { agent } = budgeted(script, { runLimit: { tokens: 300 }, prices: { input: 1000, output: 1000 } });
    const events = await collect(agent.events({ messages: "go" }, thread()));
    expect(events.filter(({ type }) => type === "notice").map(({ message }) => message)).toEqual([
      `The budget of 300 tokens for this run is spent: ${agent.graph.name} used 100 tokens (0.1), worker used 200 tokens (0.2).`,
    ]);
    expect(events.at(-1)).toMatchObject({ status: "stopped", stopReason: "token_budget" });
  });

  test("a plan's steps draw on it", async () => {
    const steps = [{ id: "a", description: "dig", depends_on: [] }];
    const script = (request) => (request.task === "go" ? paid([toolCall("submit_plan", { steps })]) : work(request));
    const result = await budgeted(script, { runLimit: { tokens: 300 } }, { middleware: [planMiddleware()] }).run();
    expect([result.stopReason, result.usage.totalTokens]).toEqual(["token_budget", 300]);
    expect(result.plan.steps[0].error).toContain("token_budget");
  });

  test("a pause does not refill it, even in a new process", async () => {
    const more = { interruptOn: { s: true }, checkpointer: stockSaver() };
    const { run, reopen } = budgeted(work, { runLimit: { tokens: 200 } }, more);
    await run();
    await reopen().invoke(decide({ type: "approve" }), thread());
    expect((await reopen().invoke(decide({ type: "approve" }), thread())).stopReason).toBe("token_budget");
  });

  test('"error" fails the whole run from inside a subagent', async () => {
    const script = (request) => (request.task === "go" ? paid(delegate("dig")) : work(request));
    const { run } = budgeted(script, { runLimit: { tokens: 200 }, exitBehavior: "error" });
    await expect(run()).rejects.toMatchObject({ code: "BUDGET_SPENT" });
  });

  test("a model without a price is never called", async () => {
    const other = Object.assign(scriptedModel(["hi"]), { model: "other" });
    const budget = { runLimit: { cost: 1 }, prices: { scripted: { input: 1, output: 1 } } };
    const { run } = budgeted([paid(delegate("dig"))], budget, { subagents: [{ ...subagents[0], model: other }] });
    await expect(run()).rejects.toMatchObject({ code: "UNKNOWN_PRICE", message: expect.stringContaining('"other"') });
    expect(other.requests).toEqual([]);
  });

  test("a model that reports no usage draws one notice", async () => {
    await budgeted([[toolCall("s")], "done"], { runLimit: { tokens: 10 } }).run();
    expect(warn.mock.calls).toEqual([[expect.stringContaining("reports no token usage")]]);
  });
});

describe("time", () => {
  const MINUTE = 60_000;
  let now;
  beforeEach(() => {
    now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
  });
  const slow = (name = "s") =>
    spyTool(name, (q) => {
      now += MINUTE;
      return q;
    });

  test("counts for a run and for a thread, but not between runs", async () => {
    const s = slow();
    const budget = { runLimit: { timeMs: 2 * MINUTE }, threadLimit: { timeMs: 3 * MINUTE } };
    const { run } = budgeted(work, budget, { tools: [s] });
    for (const calls of [2, 3, 3]) {
      expect((await run()).stopReason).toBe("time_budget");
      expect(s.calls).toHaveLength(calls);
      now += 60 * MINUTE;
    }
  });

  test("a subagent's work before a pause counts, and the wait for the answer does not", async () => {
    const s = slow();
    const call = (name, q) => [toolCall(name, { q })];
    const dig = [call("s", "1"), call("s", "2"), call("gate"), call("s", "3"), call("s", "4")];
    const more = { tools: [s, spyTool("gate")], interruptOn: { gate: true }, checkpointer: stockSaver() };
    const script = byTask({ go: [delegate("dig")], dig });
    const { run, reopen } = budgeted(script, { runLimit: { timeMs: 3 * MINUTE } }, more);
    await run();
    now += 60 * MINUTE;
    expect((await reopen().invoke(decide({ type: "approve" }), thread())).stopReason).toBe("time_budget");
    expect(s.calls).toEqual(["1", "2", "3"]);
  });

  test("a plan starts no step after it is spent", async () => {
    const s = slow();
    const step = (id, depends_on) => ({ id, description: id, tool: "s", args: { q: id }, depends_on });
    const script = [[toolCall("submit_plan", { steps: [step("a", []), step("b", ["a"])] })]];
    const more = { tools: [s], middleware: [planMiddleware()] };
    const result = await budgeted(script, { runLimit: { timeMs: MINUTE } }, more).run();
    expect([s.calls, result.stopReason]).toEqual([["a"], "time_budget"]);
  });

  test("a model call that outlasts it is cancelled", async () => {
    const hang = ({ signal }) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const { run, requests } = budgeted(hang, { runLimit: { timeMs: 50 } });
    expect((await run()).stopReason).toBe("time_budget");
    expect(requests[0].signal.aborted).toBe(true);
  });

  test("a limit of months is not taken for none", async () => {
    const result = await budgeted(["done"], { threadLimit: { timeMs: 2 ** 33 } }).run();
    expect([result.messages.at(-1).text, result.stopReason]).toEqual(["done", undefined]);
  });
});

test.each([
  [undefined, "needs a runLimit"],
  [{ runLimit: 5 }, "must be an object"],
  [{ runLimit: { token: 5 } }, 'Did you mean "tokens"'],
  [{ runLimit: { tokens: Number.NaN } }, "at least 0"],
  [{ runLimit: { cost: 1 } }, "needs the prices"],
  [{ runLimit: { cost: 1 }, prices: { m: { input: 1 } } }, "The price of m"],
  [{ runLimit: { cost: 1 }, prices: { input: 1, output: 1, cached: 0 } }, 'no option "cached"'],
  [{ runLimit: { tokens: 1 }, exitBehavior: "stop" }, "end or error"],
])("refuses %j", (options, text) => {
  expect(() => budgetMiddleware(options)).toThrow(text);
});
