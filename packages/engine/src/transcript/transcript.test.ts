import { AIMessage, HumanMessage, RemoveMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, END } from "@langchain/langgraph";
import fc from "fast-check";
import { createTool, toolResult, withTraits } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { collect, flaw, latch, setUp, spyTool, stockSaver, texts, thread } from "../../test/kit.ts";

const broken = (args, finish_reason = "tool_calls") =>
  new AIMessage({
    content: "",
    invalid_tool_calls: [{ id: "b", name: "s", args }],
    response_metadata: { finish_reason },
  });

test.each(["values", "messages"])("unparseable and cut-off calls do not run (%s stream)", async (streamMode) => {
  const s = spyTool("s");
  const { agent, requests } = setUp([broken("{q: oops]"), broken('{"q": "half', "length"), broken(""), "done"], {
    tools: [s],
  });
  await collect(agent.stream({ messages: "go" }, thread("t", { streamMode })));
  expect(requests[3].results).toEqual([
    expect.stringContaining("valid JSON"),
    expect.stringContaining("smaller pieces"),
    "s undefined",
  ]);
});

test("a call that is cut off after others is asked for by itself", async () => {
  const reply = broken('{"q": "half', "length");
  reply.tool_calls = [{ id: "a", name: "s", args: { q: "whole" } }];
  const { agent, requests } = setUp([reply, "done"], { tools: [spyTool("s")] });
  await agent.invoke({ messages: "go" }, thread("t"));
  expect(requests[1].results).toEqual(["s whole", expect.stringContaining("by itself")]);
});

test.each([
  ["a broken reference", { type: "object", properties: { x: { $ref: "#/$defs/Gone" } } }],
  ["a refinement that throws", z.object({ x: z.string().refine((x) => JSON.parse(x)) })],
])("a schema with %s fails the call, not the run", async (_, schema) => {
  const { run, requests } = setUp([[toolCall("odd", { x: "{" })], "done"], {
    tools: [tool(() => "ran", { name: "odd", description: "", schema })],
  });
  await run();
  expect(requests[1].results).toEqual([expect.stringContaining("schema could not check")]);
});

test("values sent as text, and null for an absent one, are accepted", async () => {
  const schema = z.object({
    n: z.number(),
    list: z.array(z.object({ on: z.boolean() })),
    text: z.string(),
    extra: z.string().optional(),
  });
  const echo = createTool({ name: "echo", description: "", schema, run: (args) => args });
  const { run, requests } = setUp(
    [[toolCall("echo", { n: "3", list: '[{"on":"true"}]', text: "[1]", extra: null })], "done"],
    { tools: [echo] },
  );
  await run();
  expect(JSON.parse(requests[1].results[0])).toEqual({ n: 3, list: [{ on: true }], text: "[1]" });
});

test("a provider that reuses its message id loses no reply", async () => {
  const { run } = setUp(["a", "b"].map((content) => new AIMessage({ id: "same", content })));
  await run("1");
  expect(texts((await run("2")).messages)).toEqual(["1", "a", "2", "b"]);
});

test("system messages in the input join the one that leads", async () => {
  const { run, requests } = setUp(["done"], { systemPrompt: "First." });
  await run([new SystemMessage("Second."), "go", new SystemMessage("Later.")]);
  expect(requests[0].messages.map(({ type }) => type)).toEqual(["system", "human", "human"]);
  expect(requests[0].messages[0].content).toMatch(/^First\.[\s\S]*Second\.$/);
});

test("calls run in parallel unless their resources overlap, and then in call order", async () => {
  const log = [];
  const other = latch();
  const touch = spyTool("touch", async (q) => {
    if (q === "/a/file") await other.opened;
    if (q === "/ab") other.open();
    return String(log.push(q));
  });
  withTraits(touch, { resource: ({ q }) => q });
  await setUp([["/a/file", "/a", "/ab", "/a/other"].map((q) => toolCall("touch", { q })), "done"], {
    tools: [touch],
  }).run();
  expect(log).toEqual(["/ab", "/a/file", "/a", "/a/other"]);
});

test("many parallel calls raise no warning", async () => {
  const warnings = [];
  const listen = (warning) => warnings.push(warning.name);
  process.on("warning", listen);
  const calls = Array.from({ length: 40 }, (_, n) => toolCall("s", { q: `${n}` }));
  await setUp([calls, "done"], { tools: [spyTool("s")] }).run("go", { signal: new AbortController().signal });
  await new Promise(setImmediate);
  process.off("warning", listen);
  expect(warnings).toEqual([]);
});

test("a tool can end the run, by returnDirect or by a Command", async () => {
  const direct = Object.assign(spyTool("direct"), { returnDirect: true });
  const quit = spyTool("quit", () => new Command({ goto: END }));
  const { run } = setUp([[toolCall("direct", { q: "a" })], [toolCall("quit")], "next"], { tools: [direct, quit] });
  expect((await run()).messages.at(-1).text).toBe("direct a");
  expect((await run()).stopReason).toBe("tool");
  const last = await run();
  expect([last.messages.at(-1).text, last.stopReason]).toEqual(["next", undefined]);
});

test.each([1, 3])("a cycle of %i calls draws a warning at 5 repeats and a stop at 20", async (period) => {
  const { run, requests } = setUp((_, n) => [toolCall("s", { q: `${n % period}` })], { tools: [spyTool("s")] });
  expect((await run()).stopReason).toBe("loop");
  expect(requests.findIndex(({ text }) => text.includes("repeated the same s call 5 times"))).toBe(4 * period + 1);
  expect(requests.length).toBe(19 * period + 1);
});

test("a repeated call whose result changes is no loop, and the turn limit counts turns for each input", async () => {
  let n = 0;
  const hooks = Array.from({ length: 5 }, (_, each) => ({ name: `m${each}`, beforeModel() {}, afterModel() {} }));
  const { run, requests } = setUp(() => [toolCall("poll")], {
    tools: [spyTool("poll", () => `${n++}`)],
    middleware: hooks,
    limits: { maxTurns: 25 },
  });
  expect([(await run()).stopReason, requests.length]).toEqual(["turn_limit", 25]);
  expect([(await run()).usage.modelCalls, requests.length]).toEqual([50, 50]);
});

const call = fc.record({
  id: fc.constantFrom("call_0", "call_1", "", undefined),
  name: fc.constantFrom("fine", "throws", "halves", "empty", "chatty", "locked", "no such"),
  args: fc.constantFrom({}, { q: "a" }, { q: { wrong: true } }),
});
const reply = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.array(call, { minLength: 1, maxLength: 4 }).map((calls) => () => calls.map((each) => ({ ...each }))),
  },
  fc.constantFrom(
    () => "answer",
    () => "",
    () => new Error("model down"),
    () => broken("{"),
    () => broken('{"q": "a', "length"),
  ),
);
const WRITES = {
  nothing: () => ({}),
  note: () => ({ messages: [new HumanMessage("note")] }),
  system: () => ({ messages: [new SystemMessage("late rule")] }),
  orphan: () => ({ messages: [new ToolMessage({ tool_call_id: "nobody", content: "orphan" })] }),
  answer: ({ messages }) => ({
    messages: (messages.at(-1).tool_calls ?? []).slice(0, 1).map((each) => toolResult(each, "by hook")),
  }),
  remove: ({ messages }) =>
    messages.length > 2 ? { messages: [new RemoveMessage({ id: messages[messages.length >> 1].id })] } : {},
};
const hook = fc.record({
  phase: fc.constantFrom("beforeAgent", "beforeModel", "afterModel", "beforeTools", "afterAgent"),
  jumps: fc.array(fc.constantFrom("model", "tools", "end", undefined), { maxLength: 3 }),
  write: fc.constantFrom(...Object.keys(WRITES)),
  wrap: fc.constantFrom("none", "retry", "trim"),
});
const WRAPPERS = {
  none: {},
  retry: {
    wrapModelCall: (request, handler) => handler(request).catch(() => handler(request)),
    wrapToolCall: (request, handler) => handler(request).catch(() => handler(request)),
  },
  trim: { wrapModelCall: (request, handler) => handler({ ...request, messages: request.messages.slice(-3) }) },
};

test("whatever hooks, jumps, calls and faults there are, requests are valid and the thread reloads as it was", async () => {
  const property = fc.asyncProperty(
    fc.array(hook, { maxLength: 4 }),
    fc.array(reply, { maxLength: 6 }),
    fc.boolean(),
    async (hooks, replies, streamed) => {
      const middleware = hooks.map(({ phase, jumps, write, wrap }, n) => {
        const left = [...jumps];
        const run = (state) => ({ ...WRITES[write](state), jumpTo: left.shift() });
        return { name: `m${n}`, [phase]: { canJumpTo: ["model", "tools", "end"], hook: run }, ...WRAPPERS[wrap] };
      });
      const tools = [
        spyTool("fine"),
        spyTool("throws", () => Promise.reject(new Error("no"))),
        spyTool("halves", () => "😀".slice(0, 1)),
        spyTool("empty", () => ""),
        spyTool(
          "chatty",
          (_, { toolCall: own }) =>
            new Command({ update: { messages: [new HumanMessage(own.id), toolResult(own, "ok")] } }),
        ),
        withTraits(spyTool("locked"), { resource: "one" }),
      ];
      const { agent, requests } = setUp((_, n) => replies[n]?.() ?? "done", {
        tools,
        middleware,
        checkpointer: stockSaver(),
      });
      for (const messages of ["first", "second"]) {
        const config = thread("t", streamed ? { onEvent() {} } : {});
        const live = await agent
          .invoke({ messages }, config)
          .catch((error) => void expect(error.message).toBe("model down"));
        const stored = (await agent.getState(thread())).values.messages;
        if (live) expect(stored.map(({ id }) => id)).toEqual(live.messages.map(({ id }) => id));
        const ids = stored.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
        expect(new Set(ids).size).toBe(ids.length);
        if (hooks.length === 0) expect(flaw(stored)).toBeUndefined();
      }
      for (const request of requests) expect(flaw(request.messages)).toBeUndefined();
    },
  );
  await fc.assert(property, { seed: 20_261, numRuns: 120 });
});
