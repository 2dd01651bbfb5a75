import { AIMessage, RemoveMessage } from "@langchain/core/messages";
import { Command, interrupt, REMOVE_ALL_MESSAGES, ReducedValue, StateSchema } from "@langchain/langgraph";
import { createDeepAgent, createMiddleware, todoListMiddleware, toolResult } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { resume, setUp, spyTool, stockSaver, texts, thread } from "../../test/kit.ts";

const list = () =>
  new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (a, b) => a.concat(b) },
  );
const logSchema = new StateSchema({ log: list() });

describe("order and routing", () => {
  test("before-hooks run in list order, after-hooks in reverse, and the first wrapper is outermost", async () => {
    const log = [];
    const traced = (name) => {
      const note = (hook) => () => void log.push(`${name}.${hook}`);
      const around = (hook) => async (request, handler) => {
        log.push(`${name}.${hook}(`);
        const result = await handler(request);
        log.push(")");
        return result;
      };
      const nodes = ["beforeAgent", "beforeModel", "afterModel", "beforeTools", "afterAgent"].map((hook) => [
        hook,
        note(hook),
      ]);
      return createMiddleware({
        name,
        ...Object.fromEntries(nodes),
        wrapModelCall: around("model"),
        wrapToolCall: around("tool"),
      });
    };
    await setUp([[toolCall("s")], "done"], { tools: [spyTool("s")], middleware: [traced("A"), traced("B")] }).run();
    const turn = "A.beforeModel B.beforeModel A.model( B.model( ) ) B.afterModel A.afterModel";
    const tools = "A.beforeTools B.beforeTools A.tool( B.tool( ) )";
    expect(log.join(" ")).toBe(`A.beforeAgent B.beforeAgent ${turn} ${tools} ${turn} B.afterAgent A.afterAgent`);
  });

  test("the default stack has no node in the loop but the model and the tools", async () => {
    const { agent } = setUp([], { middleware: [todoListMiddleware()] });
    const nodes = Object.keys((await agent.getGraphAsync()).nodes).sort();
    expect(nodes).toEqual(["PatchToolCallsMiddleware.before_agent", "__end__", "__start__", "model_request", "tools"]);
    expect(await agent.drawMermaid()).toContain("model_request -.-> tools");
  });

  test.each([0, 1, 2])("a jump to the model runs beforeModel, from place %i in the list", async (place) => {
    let entered = 0;
    const hook = ({ messages }) => (messages.at(-1).text === "draft" ? { jumpTo: "model" } : undefined);
    const middleware = [
      { name: "count", beforeModel: () => void entered++ },
      { name: "idle", afterModel: () => {} },
    ];
    middleware.splice(place, 0, { name: "again", afterModel: { canJumpTo: ["model"], hook } });
    const { messages } = await setUp(["draft", "final"], { middleware }).run();
    expect([messages.at(-1).text, entered]).toEqual(["final", 2]);
  });

  test("a jump to the tools passes beforeTools", async () => {
    const send = spyTool("send");
    const hook = ({ messages }) =>
      messages.length === 1
        ? { messages: new AIMessage({ content: "", tool_calls: [toolCall("send")] }), jumpTo: "tools" }
        : undefined;
    const middleware = [{ name: "inject", beforeModel: { canJumpTo: ["tools"], hook } }];
    const paused = await setUp([], { tools: [send], middleware, interruptOn: { send: true } }).run();
    expect([paused.__interrupt__.length, send.calls]).toEqual([1, []]);
  });

  test("an undeclared jump says how to declare it", async () => {
    const middleware = [{ name: "m", beforeModel: () => ({ jumpTo: "end" }) }];
    await expect(setUp([], { middleware }).run()).rejects.toMatchObject({
      code: "INVALID_JUMP",
      message: expect.stringContaining("canJumpTo"),
    });
  });

  test("calls that afterModel answers do not run, and the model goes on", async () => {
    const s = spyTool("s");
    const afterModel = ({ messages }) => ({
      messages: (messages.at(-1).tool_calls ?? []).map((call) => toolResult(call, "cached")),
    });
    const { messages } = await setUp([[toolCall("s")], "done"], {
      tools: [s],
      middleware: [{ name: "m", afterModel }],
    }).run();
    expect([texts(messages), s.calls]).toEqual([["go", "", "cached", "done"], []]);
  });

  test("beforeTools sees only valid calls", async () => {
    const seen = [];
    const middleware = [
      { name: "m", beforeTools: (_, { toolCalls }) => void seen.push(...toolCalls.map(({ args }) => args.q)) },
    ];
    const calls = [toolCall("s", { q: "a" }), toolCall("s", { q: {} }), toolCall("missing")];
    const { requests, run } = setUp([calls, "done"], { tools: [spyTool("s")], middleware });
    await run();
    expect(seen).toEqual(["a"]);
    expect(requests[1].results).toEqual([
      "s a",
      expect.stringMatching(/not valid.*q:/),
      expect.stringMatching(/No tool named/),
    ]);
  });
});

describe("wrappers", () => {
  test("only the attempt that wins commits state, and every attempt is counted", async () => {
    let attempts = 0;
    const outer = {
      name: "outer",
      async wrapModelCall(request, handler) {
        const first = await handler(request);
        await handler(request);
        return first;
      },
    };
    const inner = {
      name: "inner",
      stateSchema: logSchema,
      async wrapModelCall(request, handler) {
        await handler(request);
        return new Command({ update: { log: [`attempt ${++attempts}`] } });
      },
    };
    const { log, messages, usage } = await setUp(["one", "two"], { middleware: [outer, inner] }).run();
    expect([log, messages.at(-1).text, usage.modelCalls]).toEqual([["attempt 1"], "one", 2]);
  });

  test("a wrapper may answer without calling the model, and may change its copy of the messages", async () => {
    const wrapModelCall = (request) => {
      request.messages.length = 0;
      return new AIMessage("from cache");
    };
    const { run, requests } = setUp([], { middleware: [{ name: "m", wrapModelCall }] });
    expect([texts((await run()).messages), requests]).toEqual([["go", "from cache"], []]);
  });

  test("systemPrompt and systemMessage follow each other", async () => {
    const a = {
      name: "a",
      wrapModelCall: (request, handler) => handler({ ...request, systemPrompt: `${request.systemPrompt} two` }),
    };
    const b = {
      name: "b",
      wrapModelCall: (request, handler) =>
        handler({ ...request, systemMessage: request.systemMessage.concat(" three") }),
    };
    const { run, requests } = setUp(["done"], { systemPrompt: "one", middleware: [a, b] });
    await run();
    expect(requests[0].messages[0].content).toMatch(/^one[\s\S]* two three$/);
  });

  test("a pause passes through a wrapper that catches everything, and is not retried", async () => {
    const ask = spyTool("ask", () => interrupt("name?"));
    const swallow = {
      name: "swallow",
      wrapToolCall: (request, handler) =>
        handler(request)
          .catch(() => handler(request))
          .catch(() => toolResult(request.toolCall, "swallowed")),
    };
    const { agent, run } = setUp([[toolCall("ask")], "done"], { tools: [ask], middleware: [swallow] });
    expect([(await run()).__interrupt__[0].value, ask.calls.length]).toEqual(["name?", 1]);
    expect(texts((await agent.invoke(resume("Ada"), thread())).messages)).toContain("Ada");
  });

  test("an abort passes through a wrapper that catches everything", async () => {
    const controller = new AbortController();
    const slow = spyTool("slow", () => new Promise(() => controller.abort(new Error("stop"))));
    const swallow = {
      name: "swallow",
      wrapToolCall: (request, handler) => handler(request).catch(() => toolResult(request.toolCall, "swallowed")),
    };
    const { agent, run } = setUp([[toolCall("slow")]], { tools: [slow], middleware: [swallow] });
    await expect(run("go", { signal: controller.signal })).rejects.toThrow("stop");
    expect(texts((await agent.getState(thread())).values.messages)).toEqual(["go", ""]);
  });

  test("wrappers see a tool's error as a throw, and the model as one short result", async () => {
    const caught = [];
    const broken = spyTool("broken", () =>
      Promise.reject(new Error(`no ${process.cwd()}/secret.txt\n    at run (/host/file.js:1:1)`)),
    );
    const watch = {
      name: "watch",
      wrapToolCall: (request, handler) =>
        handler(request).catch((error) => Promise.reject(caught[caught.push(error) - 1])),
    };
    const { run, requests } = setUp([[toolCall("broken")], "done"], { tools: [broken], middleware: [watch] });
    await run();
    expect([caught.length, requests[1].results]).toEqual([1, ["Error: no ./secret.txt"]]);
  });

  test("a tool that a wrapper hides does not run, and one that it adds does", async () => {
    const [hidden, added] = [spyTool("hidden"), spyTool("added")];
    const swap = {
      name: "swap",
      wrapModelCall: (request, handler) => handler({ ...request, tools: [added] }),
      wrapToolCall: (request, handler) => handler({ ...request, tool: request.tool ?? added }),
    };
    await setUp([[toolCall("hidden"), toolCall("added", { q: "x" })], "done"], {
      tools: [hidden],
      middleware: [swap],
    }).run();
    expect([hidden.calls, added.calls]).toEqual([[], ["x"]]);
  });
});

describe("state", () => {
  test("a hook that hands its state back writes nothing twice", async () => {
    const echo = {
      name: "echo",
      stateSchema: logSchema,
      beforeAgent: () => ({ log: ["x"] }),
      beforeModel: (state) => ({ ...state }),
      afterModel: ({ messages }) => ({ messages: [...messages] }),
    };
    const { run } = setUp(["a", "b"], { middleware: [echo] });
    await run();
    const { log, messages, usage } = await run();
    expect([log, messages.length, usage.modelCalls]).toEqual([["x", "x"], 4, 2]);
  });

  test("a hook reads others' state, and private keys stay out of the result", async () => {
    const spy = {
      name: "spy",
      stateSchema: z.object({ _seen: z.number().default(0) }),
      afterAgent: ({ todos }) => ({ _seen: todos.length + 1 }),
    };
    const { agent, run } = setUp(["done"], { middleware: [todoListMiddleware(), spy] });
    expect(await run()).not.toHaveProperty("_seen");
    expect((await agent.getState(thread())).values._seen).toBe(1);
  });

  test("threads do not share a default value", async () => {
    const mutate = {
      name: "m",
      stateSchema: z.object({ seen: z.array(z.string()).default(() => []) }),
      beforeAgent({ seen }, { configurable }) {
        seen.push(configurable.thread_id);
        return { seen };
      },
    };
    const { agent } = setUp(() => "done", { middleware: [mutate] });
    const results = await Promise.all(["a", "b"].map((id) => agent.invoke({ messages: "go" }, thread(id))));
    expect(results.map(({ seen }) => seen)).toEqual([["a"], ["b"]]);
  });

  test("messages are removed and replaced by id, and reload the same", async () => {
    const edits = [
      () => undefined,
      ({ messages }) => ({
        messages: [
          new RemoveMessage({ id: messages[0].id }),
          new AIMessage({ id: messages[1].id, content: "changed" }),
        ],
      }),
      ({ messages }) => ({ messages: [new RemoveMessage({ id: REMOVE_ALL_MESSAGES }), messages.at(-1)] }),
    ];
    const { agent, run } = setUp(["1", "2", "3"], {
      checkpointer: stockSaver(),
      middleware: [{ name: "m", beforeModel: (state) => edits.shift()(state) }],
    });
    await run("a");
    expect(texts((await run("b")).messages)).toEqual(["changed", "b", "2"]);
    await run("c");
    expect(texts((await agent.getState(thread())).values.messages)).toEqual(["c", "3"]);
  });

  test("the context is checked, and gets its defaults", async () => {
    const seen = [];
    const contextSchema = z.object({ user: z.string(), role: z.string().default("guest") });
    const { run } = setUp([[toolCall("s")], "done"], {
      contextSchema,
      tools: [spyTool("s", (_, { context }) => String(seen.push(context)))],
    });
    await expect(run()).rejects.toMatchObject({ code: "INVALID_CONTEXT" });
    await run("go", { context: { user: "u1" } });
    expect(seen).toEqual([{ user: "u1", role: "guest" }]);
  });
});

describe("mistakes", () => {
  const model = scriptedModel([]);
  const counter = (name, count) => ({ name, stateSchema: z.object({ count }) });
  test.each([
    [{ midleware: [] }, "UNKNOWN_OPTION", 'Did you mean "middleware"'],
    [{ middleware: [{ name: "m", beforeModle() {} }] }, "UNKNOWN_OPTION", 'Did you mean "beforeModel"'],
    [{ middleware: [todoListMiddleware] }, "INVALID_MIDDLEWARE", "call it"],
    [{ middleware: [{ name: "m" }, { name: "M" }] }, "INVALID_MIDDLEWARE", "Two middleware"],
    [
      { middleware: [{ name: "m", afterModel: { canJumpTo: ["modl"], hook() {} } }] },
      "INVALID_JUMP",
      'Did you mean "model"',
    ],
    [{ middleware: [counter("a", z.number()), counter("b", z.string())] }, "STATE_CONFLICT", '"count"'],
    [{ interruptOn: { write_flie: true } }, "UNKNOWN_TOOL", 'Did you mean "write_file"'],
    [{ tools: [spyTool("read_file")] }, "TOOL_NAME_COLLISION", "read_file"],
    [{ tools: [spyTool("a.b")] }, "INVALID_TOOL", "a.b"],
    [{ model: undefined }, "INVALID_OPTION", "Give a model"],
    [{ limits: { maxTurns: 0 } }, "INVALID_OPTION", "maxTurns"],
  ])("%o fails at build", (options, code, hint) => {
    expect(() => createDeepAgent({ model, ...options })).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(hint) }),
    );
  });

  test("compatible declarations share a key", async () => {
    const middleware = [
      counter("a", z.number().default(1)),
      { ...counter("b", z.int().optional()), beforeAgent: ({ count }) => ({ count: count + 1 }) },
    ];
    expect((await setUp(["done"], { middleware }).run()).count).toBe(2);
  });

  test.each([
    ["hello", "INVALID_INPUT"],
    [{ mesages: "x" }, "INVALID_STATE"],
    [{ messages: [{ text: "x" }] }, "INVALID_STATE"],
    [null, "NOTHING_TO_RESUME"],
  ])("the input %o is refused before anything is stored", async (input, code) => {
    const { agent } = setUp([]);
    await expect(agent.invoke(input, thread())).rejects.toMatchObject({ code });
    expect((await agent.getState(thread())).values).toEqual({});
  });

  test("a stored agent asks for a thread id", async () => {
    await expect(setUp([]).agent.invoke({ messages: "go" })).rejects.toMatchObject({ code: "MISSING_THREAD_ID" });
  });
});

test("a wrapper gets an empty reply, which is not stored, when an inner one ends the turn", async () => {
  const seen = [];
  const outer = {
    name: "outer",
    async wrapModelCall(request, handler) {
      const reply = await handler(request);
      seen.push(reply.text, reply.tool_calls);
      return reply;
    },
  };
  const inner = { name: "inner", wrapModelCall: () => new Command({ update: { stopReason: "closed" } }) };
  const { messages, stopReason } = await setUp([], { middleware: [outer, inner] }).run();
  expect([seen, messages.length, stopReason]).toEqual([["", []], 1, "closed"]);
});

describe("an afterAgent hook that sends the run back", () => {
  const hook = ({ messages }) => (messages.at(-1).text === "good" ? undefined : { messages: "again", jumpTo: "model" });
  const middleware = [{ name: "insist", afterAgent: { canJumpTo: ["model"], hook } }];

  test("cannot keep a stopped run going round", async () => {
    const { run, requests } = setUp(() => "bad", { middleware, limits: { maxTurns: 3 } });
    expect([(await run()).stopReason, requests.length]).toEqual(["turn_limit", 3]);
  });

  test("gets a model turn after a returnDirect tool", async () => {
    const tools = [Object.assign(spyTool("direct"), { returnDirect: true })];
    const { run } = setUp([[toolCall("direct", { q: "a" })], "good"], { middleware, tools });
    expect(texts((await run()).messages)).toEqual(["go", "", "direct a", "again", "good"]);
  });
});
