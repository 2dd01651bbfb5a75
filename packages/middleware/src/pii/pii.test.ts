import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createDeepAgent, piiMiddleware, planMiddleware, summarizationMiddleware, toolRetryMiddleware } from "keelson";
import { chatModel } from "keelson/models";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedEndpoint, toolCall } from "keelson/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../../common/test/temp-folder.ts";
import { byTask, collect, decide, setUp, spyTool, texts, thread } from "../../../engine/test/kit.ts";

const GONE = "[REDACTED_EMAIL]";
const subagents = [{ name: "worker", description: "Works", systemPrompt: "Work." }];
const delegate = [toolCall("task", { description: "dig", subagent_type: "worker" })];
const guarded = (script, options = {}, more = {}) =>
  setUp(script, { subagents, ...more, middleware: [...(more.middleware ?? []), piiMiddleware("email", options)] });

describe.each([
  ["Keelson's database", (path) => sqliteCheckpointer(path), (threads) => threads.close()],
  ["the stock saver", (path) => SqliteSaver.fromConnString(path), (saver) => saver.db.close()],
])("the bytes of %s", (_, open, close) => {
  const WAYS_IN = ["message", "file", "steering", "answer", "result", "thrown", "reply", "argument", "child", "step"];
  const at = (way) => `${way}@private.example`;

  /** Brings an address in by every way, and tells which reached the disk and which a model. */
  async function leaks(guards) {
    const folder = tempFolder();
    const store = await open(join(folder, "threads.sqlite"));
    // The tools make their addresses, so that no argument holds one.
    const tools = [
      spyTool("find", (q) => `${at(q)} ${q === "result" ? "filler ".repeat(20_000) : ""}`),
      spyTool("fail", () => Promise.reject(new Error(`No ${at("thrown")}`))),
      spyTool("gate", () => "sent"),
    ];
    const steps = [{ id: "a", description: "a", tool: "find", args: { q: "step" }, depends_on: [] }];
    const go = [
      [toolCall("find", { q: "result" }), toolCall("fail"), toolCall("read_file", { file_path: "/a.txt" })],
      [toolCall("gate", { q: at("argument") })],
      delegate,
      [toolCall("submit_plan", { steps })],
      `Write to ${at("reply")} today.`,
    ];
    const child = byTask({ dig: [[toolCall("find", { q: "child" })]] });
    const { agent, model } = setUp(
      (request) => (request.task === "dig" ? child(request) : (go.shift() ?? "done")),
      {
        tools,
        subagents,
        checkpointer: store,
        interruptOn: { gate: true },
        middleware: [planMiddleware(), summarizationMiddleware({ keep: { type: "messages", value: 1 } }), ...guards],
      },
      { summary: ({ text }) => text.match(/\S+@\S+/g)?.join(" ") ?? "Notes." },
    );
    await agent.invoke({ messages: `I am ${at("message")}`, files: { "/a.txt": at("file") } }, thread());
    await agent.invoke(decide({ type: "reject", message: `Ask ${at("answer")}` }), thread());
    await agent.steer(`Also ${at("steering")}`, thread());
    await agent.invoke({ messages: "More" }, thread());
    expect(await agent.compact(thread())).toBe(true);

    const read = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "latin1"));
    const logged = read();
    await close(store);
    const found = (text) => WAYS_IN.filter((way) => text.includes(at(way)));
    return {
      disk: found([...logged, ...read()].join()),
      sent: found(JSON.stringify([model.requests, model.summaries])),
    };
  }

  test("hold every address without the guard", async () => {
    expect(await leaks([])).toEqual({ disk: WAYS_IN, sent: WAYS_IN });
  });

  test("hold none with it, and no model or summary was sent one", async () => {
    expect(await leaks([piiMiddleware("email")])).toEqual({ disk: [], sent: [] });
  });
});

describe("output", () => {
  const card = "Pay with 4111 1111 1111 1111 today.";
  const script = byTask({ go: [delegate, card], dig: [card] });

  test.each([
    ["events", (agent, ...args) => agent.events(...args)],
    [
      "stream",
      (agent, input, config) => agent.stream(input, { ...config, streamMode: ["messages", "debug"], subgraphs: true }),
    ],
    ["streamEvents", (agent, ...args) => agent.streamEvents(...args)],
    ["streamEvents v3", (agent, input, config) => agent.streamEvents(input, { ...config, version: "v3" })],
  ])("%s carries no piece of it, from the agent or a subagent", async (_, open) => {
    const { agent } = setUp(script, { subagents, middleware: [piiMiddleware("credit_card")] });
    const streamed = JSON.stringify(await collect(open(agent, { messages: "go" }, thread())));
    expect(streamed).toContain("[REDACTED_CREDIT_CARD]");
    expect(streamed).not.toMatch(/[" ][14]111 /);
  });

  test("over HTTP, calls and usage come through beside the clean text", async () => {
    const endpoint = await scriptedEndpoint([[toolCall("s", { q: "to ann@example.com" })], card]);
    onTestFinished(() => endpoint.close());
    expect(endpoint.baseURL).toBeDefined();
    const model = chatModel("compatible:scripted", { baseURL: endpoint.baseURL, contextWindow: 100_000 });
    const s = spyTool("s");
    const agent = createDeepAgent({
      model,
      tools: [s],
      middleware: [piiMiddleware("email"), piiMiddleware("credit_card")],
    });
    const { messages, usage } = await agent.invoke({ messages: "go" });
    expect([s.calls, messages.at(-1).text]).toEqual([[`to ${GONE}`], "Pay with [REDACTED_CREDIT_CARD] today."]);
    expect(usage.totalTokens).toBeGreaterThan(0);
  });

  test("a model that cannot stream is scrubbed too", async () => {
    const s = spyTool("s");
    const { run, model } = guarded([[toolCall("s", { q: "ann@example.com" })], "ann@example.com"], {}, { tools: [s] });
    model.disableStreaming = true;
    expect([(await run()).messages.at(-1).text, s.calls]).toEqual([GONE, [GONE]]);
  });

  test("a call that was cut off still does not run", async () => {
    const s = spyTool("s");
    const invalid_tool_calls = [{ id: "c", name: "s", args: '{"q":"ann@example.com and' }];
    await guarded([new AIMessage({ content: "", invalid_tool_calls }), "done"], {}, { tools: [s] }).run();
    expect(s.calls).toEqual([]);
  });
});

describe("input", () => {
  test("blocks and file names are scrubbed, images are left, and the caller's message is not changed", async () => {
    const image = { type: "image_url", image_url: { url: "https://example.com/logo@2x.png" } };
    const message = new HumanMessage({ content: [{ type: "text", text: "ann@example.com" }, image] });
    const files = { "/ann@example.com": "one", "/bo@example.com": "two" };
    const result = await guarded(["done"]).agent.invoke({ messages: [message], files }, thread());
    expect(result.messages[0].content).toEqual([{ type: "text", text: GONE }, image]);
    expect(Object.keys(result.files)).toEqual([`/${GONE}`, `/${GONE} (2)`]);
    expect(message.text).toBe("ann@example.com");
  });

  test.each([
    ["applyToInput", 0],
    ["applyToToolResults", 2],
    ["applyToOutput", 3],
  ])("%s: false spares that place alone", async (place, index) => {
    const tools = [spyTool("s", () => "bo@example.com")];
    const { messages } = await guarded([[toolCall("s")], "cy@example.com"], { [place]: false }, { tools }).run(
      "ann@example.com",
    );
    expect(texts(messages).flatMap((text, n) => (text.includes("@") ? n : []))).toEqual([index]);
  });
});

describe("block", () => {
  const block = { strategy: "block" };
  const blocked = { code: "PII_BLOCKED", message: expect.not.stringContaining("ann@") };

  test("refuses an input, stores nothing, and leaves the thread usable", async () => {
    const { run } = guarded(["done"], block);
    await expect(run("I am ann@example.com")).rejects.toMatchObject(blocked);
    expect(texts((await run("Hello")).messages)).toEqual(["Hello", "done"]);
  });

  test("ends the run at a subagent's output, before it streams", async () => {
    const { run } = guarded(byTask({ go: [delegate], dig: ["It is ann@example.com now"] }), block);
    const shown = [];
    await expect(run("go", { onEvent: ({ text }) => shown.push(text) })).rejects.toMatchObject(blocked);
    expect(shown.join("")).toBe("It is ");
  });

  test.each([() => "ann@example.com", () => Promise.reject("ann@example.com")])(
    "withholds a result: %#",
    async (body) => {
      const { messages } = await guarded([[toolCall("s")], "done"], block, { tools: [spyTool("s", body)] }).run();
      expect(messages[2].text).toBe("Error: The call ran, but its result holds personal data and is withheld.");
    },
  );
});

test("a scrubbed error is still itself to a retry", async () => {
  const s = spyTool("s", () => Promise.reject(new RangeError("No ann@example.com")));
  const middleware = [toolRetryMiddleware({ initialDelayMs: 0, retryOn: [RangeError] })];
  const { messages } = await guarded([[toolCall("s")], "done"], {}, { tools: [s], middleware }).run();
  expect([messages[2].text, s.calls.length]).toEqual([`Error: No ${GONE}\nRetries did not help.`, 3]);
});
