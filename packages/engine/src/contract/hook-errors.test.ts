import { Command, DeltaValue, ReducedValue, StateSchema } from "@langchain/langgraph";
import { toolResult } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { collect, decide, setUp, spyTool, texts, thread } from "../../test/kit.ts";

class QuotaError extends Error {
  code = "QUOTA";
}
const fail = () => {
  throw new QuotaError("No quota.");
};
const passing = {
  name: "Outer",
  wrapModelCall: (request, handler) => handler(request),
  wrapRun: (_, handler) => handler(),
};

describe("an error from a hook", () => {
  const HOOKS = [
    "beforeAgent",
    "beforeModel",
    "afterModel",
    "beforeTools",
    "afterAgent",
    "wrapModelCall",
    "wrapRun",
    "prepareInput",
  ];
  test.each(HOOKS)("%s: names the middleware and the hook once, and keeps its class and code", async (hook) => {
    const { run } = setUp([[toolCall("ls")], "done"], { middleware: [passing, { name: "Audit", [hook]: fail }] });
    const error = await run().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(QuotaError);
    expect(error).toMatchObject({ code: "QUOTA", message: `No quota. (thrown in Audit.${hook})` });
    expect(error.stack).toContain(`Audit.${hook}`);
  });

  test("is named in a call's result, at build, in compact and in transformOutput", async () => {
    const withHook = (hook) => setUp([[toolCall("ls")], "done"], { middleware: [{ name: "Audit", [hook]: fail }] });
    expect((await withHook("wrapToolCall").run()).messages[2].text).toBe(
      "Error: No quota. (thrown in Audit.wrapToolCall)",
    );
    expect(() => withHook("validate")).toThrow("Audit.validate");
    await expect(withHook("compact").agent.compact(thread())).rejects.toThrow("Audit.compact");
    await expect(withHook("transformOutput").run()).rejects.toThrow("Audit.transformOutput");
  });

  test("is not named for what only passes through it: a model's error, or an abort", async () => {
    const middleware = [
      {
        ...passing,
        async *transformOutput(chunks) {
          yield* chunks;
        },
      },
    ];
    await expect(setUp(() => new Error("Down."), { middleware }).run()).rejects.toMatchObject({ message: "Down." });
    const stop = new AbortController();
    const beforeModel = (_, { signal }) => {
      stop.abort(new Error("Stop."));
      signal.throwIfAborted();
    };
    const { run } = setUp([], { middleware: [{ name: "Audit", beforeModel }] });
    await expect(run("go", { signal: stop.signal })).rejects.toMatchObject({ message: "Stop." });
  });

  test("is named even if its message has only a getter", async () => {
    const beforeModel = () => Promise.reject(new DOMException("Late.", "TimeoutError"));
    const { run } = setUp([], { middleware: [{ name: "Audit", beforeModel }] });
    await expect(run()).rejects.toMatchObject({ name: "TimeoutError", message: "Late. (thrown in Audit.beforeModel)" });
  });

  test.each([
    [{ beforeModel: () => ({ jumpTo: "modle" }) }, 'Did you mean "model"'],
    [{ afterModel: { canJumpTo: ["end"], hook: () => ({ jumpTo: "ends" }) } }, 'Did you mean "end"'],
    [{ wrapModelCall: () => new Command({ update: { jumpTo: "tool" } }) }, 'Did you mean "tools"'],
    [{ beforeModel: () => ({ jumpto: "end" }) }, 'Did you mean "jumpTo"'],
  ])("a misspelt jump names the nearest valid one: %#", async (hooks, hint) => {
    await expect(setUp(["done"], { middleware: [{ name: "Audit", ...hooks }] }).run()).rejects.toThrow(hint);
  });
});

const add = (sum, more) => (more < 0 ? fail() : sum + more);
describe.each([
  ["a ReducedValue", () => new ReducedValue(z.number().default(0), { reducer: add })],
  ["a DeltaValue", () => new DeltaValue(z.number().default(0), { reducer: (sum, writes) => writes.reduce(add, sum) })],
])("the reducer of %s throws", (_, declare) => {
  const pay = spyTool(
    "pay",
    (q, { toolCall: call }) => new Command({ update: { spent: Number(q), messages: [toolResult(call, q)] } }),
  );
  const paying = (calls, options = {}) =>
    setUp([calls.map((q) => toolCall("pay", { q })), "done", "again"], {
      tools: [pay],
      stateSchema: new StateSchema({ spent: declare() }),
      ...options,
    });

  test("on a tool's write: the run fails, the thread can be read, and a new message keeps all the other writes", async () => {
    const { agent, run, reopen } = paying(["2", "-1", "3"]);
    await expect(run()).rejects.toMatchObject({ code: "QUOTA", message: expect.stringContaining('state key "spent"') });
    expect((await agent.getState(thread())).values.spent).toBe(5);
    expect(texts((await run("more")).messages)).toEqual(["go", "", "2", "-1", "3", "more", "done"]);
    expect((await reopen().invoke({ messages: "and", spent: 1 }, thread())).spent).toBe(6);
    expect((await collect(agent.getStateHistory(thread()))).length).toBeGreaterThan(5);
  });

  test("on an input: the next input is taken", async () => {
    const { agent } = paying(["2"]);
    await expect(agent.invoke({ messages: "go", spent: -1 }, thread())).rejects.toThrow(QuotaError);
    expect((await agent.invoke({ messages: "more" }, thread())).spent).toBe(2);
  });

  test("on an edit or a command's update: nothing is stored, and the pause can still be answered", async () => {
    const { agent, run } = paying(["2"], { interruptOn: { pay: true } });
    await run();
    const { resume } = decide({ type: "approve" });
    await expect(agent.updateState(thread(), { spent: -1 })).rejects.toThrow(QuotaError);
    await expect(agent.invoke(new Command({ resume, update: { spent: -1 } }), thread())).rejects.toThrow(QuotaError);
    expect((await agent.invoke(new Command({ resume }), thread())).spent).toBe(2);
  });
});
