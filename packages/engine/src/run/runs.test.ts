import { AIMessage, AIMessageChunk } from "@langchain/core/messages";
import { END, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createDeepAgent, withTraits } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { collect, decide, latch, resume, setUp, spyTool, stockSaver, texts, thread } from "../../test/kit.ts";

const stored = async (agent) => texts((await agent.getState(thread())).values.messages);
const never = () => new Promise(() => {});

describe("turns on a thread", () => {
  test("runs take turns, or fail as busy, and one that gives up waiting holds nobody back", async () => {
    const [entered, hold] = [latch(), latch()];
    const { agent, run } = setUp(async ({ messages }) => {
      entered.open();
      await hold.opened;
      return `re ${messages.at(-1).text}`;
    });
    const leaving = new AbortController();
    const runs = [run("A"), run("B", { signal: leaving.signal }).catch(({ message }) => message), run("C")];
    await entered.opened;
    await expect(run("D", { ifBusy: "fail" })).rejects.toMatchObject({ code: "THREAD_BUSY" });
    leaving.abort(new Error("left"));
    expect(await runs[1]).toBe("left");
    hold.open();
    await Promise.all(runs);
    await run("E", { ifBusy: "fail" });
    expect(await stored(agent)).toEqual(["A", "re A", "C", "re C", "E", "re E"]);
  });

  test("a stream that nobody reads does not hold the thread, and one that is left stops its run", async () => {
    const slow = spyTool("slow", never);
    const { agent, run } = setUp(["one", [toolCall("slow")], "three"], { tools: [slow] });
    await agent.stream({ messages: "1" }, thread());
    for await (const event of agent.events({ messages: "2" }, thread())) if (event.type === "tool_start") break;
    expect((await run("3")).messages.at(-1).text).toBe("three");
  });

  test("a tool may run another agent on a thread of its own", async () => {
    const other = setUp(["inner"]);
    const ask = spyTool(
      "ask",
      async () => (await other.agent.invoke({ messages: "x" }, thread("own"))).messages.at(-1).text,
    );
    expect(texts((await setUp([[toolCall("ask")], "done"], { tools: [ask] }).run()).messages)).toContain("inner");
    expect((await other.agent.getState(thread("own"))).values.messages).toHaveLength(2);
  });

  test("an agent runs, pauses and resumes inside another graph", async () => {
    const send = spyTool("send");
    const inner = createDeepAgent({
      model: scriptedModel([[toolCall("send", { q: "a" })], "sent"]),
      tools: [send],
      interruptOn: { send: true },
    });
    const node = async ({ messages }) => ({ messages: (await inner.invoke({ messages })).messages });
    const outer = new StateGraph(MessagesAnnotation)
      .addNode("agent", node)
      .addEdge(START, "agent")
      .addEdge("agent", END)
      .compile({ checkpointer: new MemorySaver() });
    await outer.invoke({ messages: "go" }, thread());
    const { messages } = await outer.invoke(decide({ type: "approve" }), thread());
    expect([messages.at(-1).text, send.calls]).toEqual(["sent", ["a"]]);
  });

  test("agent.graph runs by itself", async () => {
    const { agent } = setUp([[toolCall("s", { q: "a" })], "done"], {
      tools: [spyTool("s")],
      checkpointer: stockSaver(),
    });
    await agent.graph.invoke({ messages: [{ role: "user", content: "go" }] }, thread());
    expect(await stored(agent)).toEqual(["go", "", "s a", "done"]);
  });
});

describe("the journal", () => {
  /** Aborts a turn of three calls at the moment that `quick` ends. */
  async function abortMidTurn() {
    const controller = new AbortController();
    const keys = [];
    const quick = spyTool("quick", () => new Promise((resolve) => setTimeout(resolve, 20, "real result")));
    const pay = spyTool("pay", never);
    const look = withTraits(
      spyTool("look", (_, { idempotencyKey }) => (keys.push(idempotencyKey) > 1 ? "looked" : never())),
      { idempotent: true },
    );
    const setup = setUp([["quick", "pay", "look"].map((name) => toolCall(name)), "done"], {
      tools: [quick, pay, look],
      checkpointer: stockSaver(),
    });
    const onEvent = ({ type }) => type === "tool_end" && controller.abort();
    await expect(setup.run("go", { signal: controller.signal, onEvent })).rejects.toMatchObject({ name: "AbortError" });
    return { ...setup, keys, counts: () => [quick, pay, look].map(({ calls }) => calls.length) };
  }
  const unknown = expect.stringContaining("outcome is unknown");

  test("continuing keeps a finished result, and repeats only what is idempotent, under the same key", async () => {
    const { reopen, requests, keys, counts } = await abortMidTurn();
    await reopen().invoke(null, thread());
    expect([requests[1].results, counts(), keys[0]]).toEqual([["real result", unknown, "looked"], [1, 1, 2], keys[1]]);
  });

  test("a new message keeps a finished result and runs nothing", async () => {
    const { reopen, requests, counts } = await abortMidTurn();
    const agent = reopen();
    const { messages } = await agent.invoke({ messages: "again" }, thread());
    expect([requests[1].results, counts()]).toEqual([
      ["real result", unknown, unknown],
      [1, 1, 1],
    ]);
    expect(await stored(agent)).toEqual(texts(messages));
  });

  test("an edit of the state is refused while calls are in flight", async () => {
    const { agent } = await abortMidTurn();
    await expect(agent.updateState(thread(), { files: { "/a": "x" } })).rejects.toMatchObject({
      code: "THREAD_MID_CALL",
    });
  });

  test("a wrapper that pauses after its tool does not run the tool again", async () => {
    const pay = spyTool("pay");
    const review = {
      name: "review",
      async wrapToolCall(request, handler) {
        const result = await handler(request);
        interrupt(result.text);
        return result;
      },
    };
    const { agent, run, requests } = setUp([[toolCall("pay", { q: "a" })], "done"], {
      tools: [pay],
      middleware: [review],
    });
    await run();
    await agent.invoke(resume("fine"), thread());
    expect([pay.calls, requests[1].results]).toEqual([["a"], ["pay a"]]);
  });

  test("a failed write stops the run, and an input that was accepted is not lost to the next one", async () => {
    const checkpointer = stockSaver();
    const putWrites = checkpointer.putWrites;
    checkpointer.putWrites = () => Promise.reject(new Error("disk full"));
    const { agent, run } = setUp(["done"], { checkpointer });
    await expect(run("first")).rejects.toThrow("disk full");
    checkpointer.putWrites = putWrites;
    await run("second");
    expect(await stored(agent)).toEqual(["first", "second", "done"]);
  });

  test("replaying an earlier checkpoint runs its calls again, on a branch", async () => {
    const s = spyTool("s");
    const { agent, run } = setUp(({ turn }) => (turn === 0 ? [toolCall("s", { q: "a" })] : "done"), { tools: [s] });
    await run();
    const { config } = (await collect(agent.getStateHistory(thread()))).find(({ next }) => next[0] === "tools");
    expect([texts((await agent.invoke(null, config)).messages), s.calls]).toEqual([
      ["go", "", "s a", "done"],
      ["a", "a"],
    ]);
  });
});

describe("editing and steering", () => {
  test("updateState leaves an idle thread idle and a paused one answerable", async () => {
    const send = spyTool("send");
    const { agent, run } = setUp(["one", [toolCall("send", { q: "a" })], "two"], {
      tools: [send],
      interruptOn: { send: true },
    });
    await agent.updateState(thread(), { files: { "/seed": "s" } });
    await run();
    await agent.updateState(thread(), { files: { "/a": "x" } });
    expect((await agent.getState(thread())).next).toEqual([]);
    await run();
    await agent.updateState(thread(), { files: { "/b": "y" } });
    expect(await agent.pendingApprovals(thread())).toHaveLength(1);
    const { files } = await agent.invoke(decide({ type: "approve" }), thread());
    expect([Object.keys(files).sort(), send.calls]).toEqual([["/a", "/b", "/seed"], ["a"]]);
  });

  test("editing a paused thread needs the context, so that the pause is not lost", async () => {
    const ask = {
      name: "ask",
      contextSchema: z.object({ user: z.string(), strict: z.boolean().default(true) }),
      beforeModel: (_, { context }) => void (context.strict && interrupt(context.user)),
    };
    const { agent, run } = setUp([], { middleware: [ask] });
    const context = { user: "ann" };
    await run("go", { context });
    await expect(agent.updateState(thread(), { messages: "a" })).rejects.toMatchObject({ code: "INVALID_CONTEXT" });
    await agent.updateState(thread("t", { context }), { messages: "b" });
    expect([await stored(agent), await agent.pendingInterrupts(thread())]).toMatchObject([
      ["go", "b"],
      [{ value: "ann" }],
    ]);
  });

  test("the history is of one named thread", async () => {
    const { agent } = setUp(["done"]);
    await agent.invoke({ messages: "go" }, thread(7));
    expect(texts((await collect(agent.getStateHistory(thread(7))))[0].values.messages)).toEqual(["go", "done"]);
    expect(() => agent.getStateHistory({})).toThrow("Name the thread");
  });

  test("steering reaches the next turn, even one that was to be the last, and cancels nothing", async () => {
    const s = spyTool("s", async () => `delivered ${await agent.steer("shorter", thread())}`);
    const replies = [
      () => [toolCall("s")],
      () => agent.steer("in French", thread()).then(() => "draft"),
      () => "final",
    ];
    const { agent, run } = setUp((_, n) => replies[n](), { tools: [s] });
    expect(texts((await run()).messages)).toEqual([
      "go",
      "",
      "delivered true",
      "shorter",
      "draft",
      "in French",
      "final",
    ]);
  });

  test("steering a paused thread is stored, and leaves the approval waiting", async () => {
    const { agent, run, reopen } = setUp([[toolCall("send")], "done", "again"], {
      tools: [spyTool("send")],
      interruptOn: { send: true },
      checkpointer: stockSaver(),
    });
    await run();
    expect([await agent.steer("one", thread()), await agent.steer("two", thread())]).toEqual([false, false]);
    await reopen().invoke(decide({ type: "approve" }), thread());
    expect(texts((await run("more")).messages).slice(3)).toEqual(["one", "two", "done", "more", "again"]);
  });
});

describe("streams", () => {
  test("events tell the whole run, with usage, and a retry voids the text before it", async () => {
    const usage_metadata = { input_tokens: 7, output_tokens: 3, total_tokens: 10 };
    const twice = {
      name: "twice",
      wrapModelCall: async (request, handler) =>
        (await handler(request)).text === "bad"
          ? handler(request)
          : new AIMessage({ content: "", tool_calls: [toolCall("s", {}, "c1")] }),
    };
    const { agent } = setUp(["", "bad", new AIMessage({ content: "very good", usage_metadata })], {
      tools: [spyTool("s")],
      middleware: [twice],
    });
    const events = await collect(agent.events({ messages: "go" }, thread()));
    expect(events.map(({ type }) => type).join(" ")).toBe("usage tool_start tool_end text retry text text usage done");
    expect(events[2]).toMatchObject({ callId: "c1", name: "s", status: "success", agent: [] });
    expect(events.at(-2).usage).toMatchObject({
      totalTokens: 10,
      toolCalls: { s: 1 },
      byAgent: { agent: { scripted: { inputTokens: 7 } } },
    });
  });

  test("LangGraph's modes and streamEvents carry tokens, results and updates", async () => {
    const { agent } = setUp(
      ({ messages }) => (messages.at(-1).type === "tool" ? "all done" : [toolCall("s", { q: "a" })]),
      { tools: [spyTool("s")] },
    );
    const messages = await collect(agent.stream({ messages: "go" }, thread("1", { streamMode: "messages" })));
    expect(texts(messages.map(([message]) => message)).filter(Boolean)).toEqual(["s a", "all ", "done"]);
    const updates = await collect(agent.stream({ messages: "go" }, thread("2")));
    expect(texts(updates.find((update) => update.tools).tools.messages)).toEqual(["s a"]);
    const events = await collect(agent.streamEvents({ messages: "go" }, thread("3", { version: "v2" })));
    expect(events.map(({ event }) => event)).toEqual(expect.arrayContaining(["on_chat_model_stream", "on_tool_end"]));
    const v3 = await agent.streamEvents({ messages: "go" }, thread("4", { version: "v3" }));
    expect((await v3.output).messages.at(-1).text).toBe("all done");
  });

  test("onEvent hears a run that streams its events", async () => {
    const heard = [];
    const config = thread("t", { onEvent: (event) => heard.push(event) });
    const events = await collect(setUp(["done"]).agent.events({ messages: "go" }, config));
    expect([heard, heard.at(-1).type]).toEqual([events, "done"]);
  });

  test("a failure arrives after what was streamed before it", async () => {
    const { agent } = setUp([[toolCall("s")], new Error("down")], { tools: [spyTool("s")] });
    const stream = agent.events({ messages: "go" }, thread());
    await agent.updateState(thread(), null);
    const types = [];
    const read = async () => {
      for await (const { type } of stream) types.push(type);
    };
    await expect(read()).rejects.toThrow("down");
    expect(types).toEqual(["usage", "tool_start", "tool_end"]);
  });

  test("prepareInput and transformOutput act before anything is stored or streamed", async () => {
    const mask = {
      name: "mask",
      prepareInput: ({ update }) => ({
        update: { messages: update.messages.map((each) => new each.constructor({ id: each.id, content: "masked" })) },
      }),
      async *transformOutput(chunks) {
        for await (const chunk of chunks) yield new AIMessageChunk(chunk.text.replace("secret", "masked"));
      },
    };
    const checkpointer = stockSaver();
    const { agent } = setUp(["a secret"], { middleware: [mask], checkpointer });
    const events = await collect(agent.streamEvents({ messages: "my secret" }, thread()));
    const rows = checkpointer.db
      .prepare("SELECT checkpoint AS v FROM checkpoints UNION ALL SELECT value FROM writes")
      .all();
    expect(JSON.stringify(events) + rows.map(({ v }) => String(v)).join()).not.toContain("secret");
    expect(await stored(agent)).toEqual(["masked", "a masked"]);
  });

  test("withConfig applies to every run of the copy", async () => {
    const { agent } = setUp(["done"]);
    const bound = agent.withConfig(thread());
    await bound.invoke({ messages: "go" });
    expect([await stored(agent), await bound.pendingApprovals({})]).toEqual([["go", "done"], []]);
  });
});

test("a run that never waits still lets a timer abort it", async () => {
  let n = 0;
  const { agent } = setUp(() => [toolCall("poll")], { tools: [spyTool("poll", () => `${n++}`)] });
  const run = agent.invoke({ messages: "go" }, thread("t", { signal: AbortSignal.timeout(5) }));
  await expect(run).rejects.toMatchObject({ name: "TimeoutError" });
});
