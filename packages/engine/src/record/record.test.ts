import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import fc from "fast-check";
import { createDeepAgent, modelRetryMiddleware, piiMiddleware, summarizationMiddleware } from "keelson";
import { withFields } from "keelson/middleware";
import { chatModel } from "keelson/models";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedEndpoint, scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { byTask, collect, setUp, spyTool, stockSaver, thread } from "../../test/kit.ts";

const ROLES = { system: "system", human: "user", ai: "assistant", tool: "tool" };
const sent = ({ messages }) => messages.map(({ type, content }) => [ROLES[type], content]);
const rebuilt = ({ messages }) => messages.map(({ role, content }) => [role, content]);
const wrapper = (name, change) => ({
  name,
  wrapModelCall: (request, handler) => handler({ ...request, ...change(request) }),
});
const looks = (turns) => (_, index) => (index < turns ? [toolCall("look", { q: `${index}` })] : "done");
const look = () => spyTool("look", (q) => `page ${q}: ${`line of ${q}\n`.repeat(60)}`);
const requestsOf = async (agent, id = "t") => (await agent.getRequests(thread(id))).requests;

function database() {
  const checkpointer = sqliteCheckpointer(":memory:");
  onTestFinished(() => checkpointer.close());
  return checkpointer;
}

async function recordBytes({ checkpointer }) {
  const writes = (await collect(checkpointer.list(thread()))).flatMap(({ pendingWrites }) => pendingWrites);
  return writes
    .filter(([, channel]) => channel === "keelson:record")
    .map(([, , page]) => JSON.stringify(page).length)
    .reverse();
}

describe.each([
  ["memory", () => new MemorySaver()],
  ["a stock saver", stockSaver],
  ["our checkpointer", database],
])("on %s", (_, saver) => {
  test("every request is rebuilt as it was sent: turns, subagents, summaries and later runs", async () => {
    const seen = [];
    const tasks = ["left", "right"].map((description) => toolCall("task", { description }));
    const script = byTask({ left: [[toolCall("look")], "L"], right: ["R"], "": [] });
    let turns = 0;
    const model = scriptedModel((request) => {
      seen.push(request);
      if (request.tools.length === 0) return "Notes.";
      if (!request.tools.includes("task")) return script(request);
      return turns++ === 0 ? tasks : looks(6)(request, turns);
    });
    const middleware = [
      summarizationMiddleware({ trigger: { type: "messages", value: 8 }, keep: { type: "messages", value: 2 } }),
    ];
    const agent = createDeepAgent({ model, tools: [look()], middleware, checkpointer: saver() });
    await agent.invoke({ messages: "go" }, thread());
    await agent.invoke({ messages: "more" }, thread());
    await agent.compact(thread());

    const { requests, unrecorded } = await agent.getRequests(thread());
    const sorted = (lists) => lists.map((each) => JSON.stringify(each)).sort();
    expect(sorted(requests.map((each) => [rebuilt(each), each.tools.map(({ name }) => name)]))).toEqual(
      sorted(seen.map((each) => [sent(each), each.tools])),
    );
    expect(requests.slice(0, 5).map(({ callIds }) => callIds)).toEqual([
      [],
      [tasks[0].id],
      [tasks[0].id],
      [tasks[1].id],
      [],
    ]);
    expect(requests.filter(({ internal }) => internal).length).toBeGreaterThan(1);
    expect([unrecorded, requests.at(-1).reply.content]).toEqual([0, "Notes."]);
  });
});

test("whatever wrappers do to the messages, the record is what was sent", async () => {
  const edits = {
    drop: (messages, at) => messages.toSpliced(at, 1),
    add: (messages, at) => messages.toSpliced(at, 0, new HumanMessage(`note\n"${at}" \ud83d`)),
    quote: (messages) => [
      ...messages,
      new HumanMessage(
        messages
          .map(({ text }) => text)
          .join("|")
          .padEnd(2_100),
      ),
    ],
    copy: (messages, at) => messages.with(at, withFields(messages[at], { content: `> ${messages[at].text}` })),
    reverse: (messages) => messages.toReversed(),
    assign: (messages, at) => Object.assign(messages[at], { content: `assigned ${at}` }) && messages,
  };
  const plan = fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(8)), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(plan, async (steps) => {
      const seen = [];
      const middleware = wrapper("Edit", ({ messages, systemPrompt }) => {
        const [name, at] = steps[seen.length];
        return { messages: edits[name](messages, at % messages.length), systemPrompt: `${at} ${systemPrompt}` };
      });
      const script = (request, index) => seen.push(sent(request)) && looks(3)(request, index);
      const { agent, run } = setUp(script, { tools: [look()], middleware: [middleware] });
      await run();
      expect((await requestsOf(agent)).map(rebuilt)).toEqual(seen);
    }),
    { seed: 15, numRuns: 30 },
  );
});

test("a turn adds the same few bytes however long the thread is, and a summary's request quotes the thread", async () => {
  const middleware = [summarizationMiddleware({ trigger: { type: "messages", value: 60 } })];
  const options = { tools: [look()], middleware };
  const { agent, run } = setUp(looks(33), options, { summary: "Notes.", profile: { cacheBreakpoints: "blocks" } });
  await run();
  const bytes = await recordBytes(agent);
  expect(Math.max(...bytes.slice(1, 29))).toBeLessThan(700);
  const summary = (await requestsOf(agent)).find(({ internal }) => internal);
  expect(Math.max(...bytes.slice(1))).toBeLessThan(summary.messages[0].content.length / 2);
});

test("a request says who changed what, and where its prefix broke", async () => {
  const middleware = [
    { name: "Fixed", systemPrompt: "Be brief." },
    wrapper("Clock", ({ messages, systemPrompt }) =>
      messages.length === 5 ? { systemPrompt: `${systemPrompt}!` } : {},
    ),
    {
      name: "InPlace",
      wrapModelCall(request, handler) {
        request.messages.push(new HumanMessage("psst"));
        return handler({ ...request, tools: request.tools.filter(({ name }) => name !== "grep"), toolChoice: "auto" });
      },
    },
  ];
  const { agent, run } = setUp(looks(2), { tools: [look()], middleware });
  await run();
  const requests = await requestsOf(agent);
  expect(requests[2].changes.filter(({ middleware }) => /^(Fixed|Clock|InPlace)$/.test(middleware))).toEqual([
    { middleware: "Fixed", system: { added: 9, removed: 0 } },
    { middleware: "Clock", system: { added: 1, removed: 0 } },
    {
      middleware: "InPlace",
      tools: { added: [], removed: ["grep"], changed: [] },
      messages: { added: 1, removed: 0, changed: 0 },
      settings: ["toolChoice"],
    },
  ]);
  expect(requests.map(({ prefix }) => prefix && [prefix.previous, prefix.brokeAt])).toEqual([
    undefined,
    [1, 2],
    [2, 0],
  ]);
  expect(requests[2].tokens.results).toBeGreaterThan(requests[1].tokens.results);
  expect(requests[0].tools.find(({ name }) => name === "look").schema.properties).toHaveProperty("q");
});

test("cache marks that move do not break the prefix", async () => {
  const { agent, run, requests } = setUp(looks(3), { tools: [look()] }, { profile: { cacheBreakpoints: "blocks" } });
  await run();
  const recorded = await requestsOf(agent);
  expect(recorded.map(rebuilt)).toEqual(requests.map(sent));
  expect(recorded.filter(({ prefix }) => prefix?.brokeAt !== undefined)).toEqual([]);
});

test("failed requests are on record, and the thread goes on", async () => {
  const busy = () => Object.assign(new Error("busy"), { status: 503 });
  const middleware = [modelRetryMiddleware({ maxRetries: 1, initialDelayMs: 0, onFailure: "error" })];
  const { agent, run } = setUp([busy(), busy(), "done"], { middleware, checkpointer: database() });
  await expect(run()).rejects.toThrow("busy");
  expect((await agent.invoke(null, thread())).messages.at(-1).text).toBe("done");
  expect((await requestsOf(agent)).map(({ error, reply }) => error ?? reply.content)).toEqual(["busy", "busy", "done"]);
});

test("a request that follows a resume's own update is rebuilt with it", async () => {
  const { agent, run, requests } = setUp(["done"], {
    middleware: [
      { name: "Ask", wrapModelCall: (request, handler) => request.runtime.interrupt("?") && handler(request) },
    ],
  });
  await run();
  await agent.invoke(new Command({ resume: "yes", update: { messages: "and this" } }), thread());
  expect((await requestsOf(agent)).map(rebuilt)).toEqual(requests.map(sent));
});

test("no key and nothing that PII redacts is stored, even where a wrapper added it", async () => {
  const endpoint = await scriptedEndpoint([{ toolCalls: [{ name: "look", args: {} }] }, "Write to bo@example.com"]);
  onTestFinished(() => endpoint.close());
  const model = chatModel("compatible:m", {
    baseURL: endpoint.baseURL,
    apiKey: "sk-own-12345",
    contextWindow: 99_000,
    temperature: 0.5,
  });
  const add = wrapper("Add", ({ messages, systemPrompt }) => ({
    systemPrompt: `${systemPrompt} The user is cy@example.com`,
    messages: [...messages, new HumanMessage("or di@example.com")],
    modelSettings: { headers: { "x-team": "sk-header-1" }, metadata: { api_key: "sk-meta-1" }, max_tokens: 9 },
  }));
  const tools = [spyTool("look", () => "al@example.com")];
  const agent = createDeepAgent({ model, tools, middleware: [piiMiddleware("email"), add], checkpointer: database() });
  await agent.invoke({ messages: "I am ed@example.com" }, thread());
  expect(JSON.stringify(await agent.checkpointer.threads.export("t"))).not.toMatch(/@example|sk-(own|header|meta)/);
  expect((await requestsOf(agent))[1]).toMatchObject({
    modelInfo: { options: { temperature: 0.5 } },
    settings: { headers: "[hidden]", max_tokens: 9 },
  });
});

test("a credential is hidden under its other usual names too", async () => {
  const extra = { auth: "sk-1", apiKeys: ["sk-2"], secrets: { a: "sk-3" }, cookies: "sk-4", max_tokens: 9 };
  const { agent, run } = setUp(["done"], { middleware: [wrapper("Keys", () => ({ modelSettings: { extra } }))] });
  await run();
  expect(JSON.stringify((await requestsOf(agent))[0].settings)).toMatch(/^(?!.*sk-).*"max_tokens":9/);
});

test("settings that are no JSON do not fail the turn", async () => {
  const loop = { big: 1n };
  const { agent, run } = setUp(["done"], {
    middleware: [wrapper("Odd", () => ({ modelSettings: Object.assign(loop, { loop }) }))],
  });
  await run();
  expect((await requestsOf(agent))[0].settings).toEqual({ big: "1", loop: { big: "1", loop: "[circular]" } });
});

test("with recordRequests off nothing is kept, in subagents either, and the thread says so", async () => {
  const script = byTask({ sub: ["S"], go: [[toolCall("task", { description: "sub" })], "done"] });
  const { agent, run } = setUp(script, { recordRequests: false });
  await run();
  expect([await recordBytes(agent), await agent.getRequests(thread())]).toEqual([[], { requests: [], unrecorded: 2 }]);
  await agent.withSpec({ recordRequests: true }).invoke({ messages: [new AIMessage("given"), "again"] }, thread());
  expect(await agent.getRequests(thread())).toMatchObject({ requests: [{ number: 1 }], unrecorded: 2 });
});

test("the record is in no result, state or stream", async () => {
  const { agent } = setUp(({ turn }) => looks(1)({}, turn), { tools: [look()], interruptOn: { look: true } });
  const streamMode = ["values", "updates", "debug", "tasks", "checkpoints"];
  const approve = new Command({ resume: { decisions: [{ type: "approve" }] } });
  const shown = [
    await collect(agent.stream({ messages: "go" }, thread("t", { streamMode }))),
    await collect(agent.stream(approve, thread("t", { streamMode }))),
    await collect(agent.getStateHistory(thread())),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/keelson:record|"chain"/);
  expect(await requestsOf(agent)).toHaveLength(2);
});

test("the record follows a fork, an export, a prune and a delete", async () => {
  const { agent, run } = setUp(looks(5), { tools: [look()], checkpointer: database(), systemPrompt: "A rare prompt." });
  const { threads } = agent.checkpointer;
  await run();
  const all = (await requestsOf(agent)).map(rebuilt);
  const middle = (await collect(agent.getStateHistory(thread()))).find(({ values }) => values.messages.length === 5);
  await threads.fork("t", { id: "fork", checkpointId: middle.config.configurable.checkpoint_id });
  expect((await requestsOf(agent, "fork")).map(rebuilt)).toEqual(all.slice(0, 2));
  await threads.import(JSON.stringify(await threads.export("t")), { id: "copy" });
  expect((await requestsOf(agent, "copy")).map(rebuilt)).toEqual(all);

  for (const [keep, left] of [
    [7, 3],
    [3, 1],
    [1, 0],
  ]) {
    await threads.prune({ id: "t", keep });
    const { requests, unrecorded } = await agent.getRequests(thread());
    expect([requests.map(rebuilt), unrecorded]).toEqual([all.slice(6 - left), 6 - left]);
  }
  expect(JSON.stringify(await threads.export("t"))).not.toContain("A rare prompt.");
  await threads.delete("copy");
  expect(await agent.getRequests(thread("copy"))).toEqual({ requests: [], unrecorded: 0 });
});
