import { AIMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { Command, ReducedValue, StateSchema } from "@langchain/langgraph";
import { createDeepAgent, todoListMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { byTask, collect, decide, latch, setUp, spyTool, stockSaver, texts, thread } from "../../../engine/test/kit.ts";

const task = (description, subagent_type = "general-purpose", id = undefined) =>
  toolCall("task", { description, subagent_type }, id);
const write = (file_path, content) => toolCall("write_file", { file_path, content });
const contents = ({ files }) => Object.fromEntries(Object.entries(files).map(([path, { content }]) => [path, content]));
const scout = { name: "scout", description: "Looks", systemPrompt: "Look." };

test("general-purpose has the parent's whole stack, and a declared subagent only the defaults", async () => {
  const { run, requests } = setUp(byTask({ PARENT: [[task("GENERAL"), task("SCOUT", "scout")]], "": [] }), {
    subagents: [scout],
    middleware: [todoListMiddleware()],
  });
  await run("PARENT");
  const offered = (word) =>
    requests
      .find((request) => request.task === word)
      .tools.filter((name) => ["write_todos", "task", "grep"].includes(name));
  expect([offered("GENERAL"), offered("SCOUT")]).toEqual([["grep", "write_todos"], ["grep"]]);
});

test("a subagent reads the parent's files without storing them again, and returns its changes, deletions too", async () => {
  const checkpointer = stockSaver();
  const script = byTask({
    PARENT: [[task("CHILD")]],
    CHILD: [
      [toolCall("read_file", { file_path: "/small" }), toolCall("delete", { file_path: "/small" }), write("/new", "n")],
    ],
  });
  const { agent, requests } = setUp(script, { checkpointer });
  const state = await agent.invoke({ messages: "PARENT", files: { "/small": "tiny", "/big": "BULK" } }, thread());
  expect([contents(state), requests[2].results[0]]).toEqual([
    { "/big": "BULK", "/new": "n" },
    expect.stringContaining("tiny"),
  ]);
  expect(
    checkpointer.db
      .prepare("SELECT count(*) AS n FROM writes WHERE checkpoint_ns <> '' AND CAST(value AS TEXT) LIKE '%BULK%'")
      .get().n,
  ).toBe(0);
});

test("when two change one file the earlier call wins, even if it ends later; the other is told, and its work is kept", async () => {
  const second = latch();
  const reply = async ({ task: own, turn }) => {
    if (own === "PARENT")
      return turn === 0 ? [task("first", undefined, "c1"), task("second", undefined, "c2")] : "done";
    if (turn === 0) return [write("/a", own)];
    if (own === "second") setTimeout(second.open, 30);
    else await second.opened;
    return "written";
  };
  const { agent, requests } = setUp(reply, { checkpointer: stockSaver() });
  const state = await agent.invoke({ messages: "PARENT", files: { "/a": "old" } }, thread());
  expect(contents(state)).toEqual({ "/a": "first", "/conflicts/c2/a": "second" });
  expect(requests.at(-1).results).toEqual(["written", expect.stringMatching(/Conflict[\s\S]*\/conflicts\/c2\/a/)]);
  const reloaded = (await agent.getState(thread())).values;
  expect([contents(reloaded), texts(reloaded.messages)]).toEqual([contents(state), texts(state.messages)]);
});

test("a subagent that fails is an error result that keeps its files, and its sibling finishes", async () => {
  const script = byTask({
    PARENT: [[task("BROKEN"), task("SOUND"), task("x", "scuot")]],
    BROKEN: [[write("/partial", "p")], new Error("down")],
    SOUND: ["findings"],
  });
  const { run, requests } = setUp(script, { subagents: [scout] });
  expect(contents(await run("PARENT"))).toEqual({ "/partial": "p" });
  expect(requests.at(-1).results).toEqual([
    expect.stringContaining("failed: down"),
    "findings",
    expect.stringContaining('Did you mean "scout"'),
  ]);
});

test("the user's own state is shared, and a reducer sees each write once", async () => {
  const stateSchema = new StateSchema({
    found: new ReducedValue(
      z.array(z.string()).default(() => []),
      { reducer: (a, b) => a.concat(b) },
    ),
  });
  const add = spyTool("add", (q, { state }) => new Command({ update: { found: [`${q} after ${state.found}`] } }));
  const adds = (q) => [[toolCall("add", { q })]];
  const { agent } = setUp(byTask({ PARENT: [[task("LEFT"), task("RIGHT")]], LEFT: adds("l"), RIGHT: adds("r") }), {
    stateSchema,
    tools: [add],
  });
  expect((await agent.invoke({ messages: "PARENT", found: ["p"] }, thread())).found).toEqual([
    "p",
    "l after p",
    "r after p",
  ]);
});

test("events and usage name the subagent and its call, and its transcript can be read afterwards", async () => {
  const answer = () =>
    new AIMessage({ content: "found", usage_metadata: { input_tokens: 5, output_tokens: 1, total_tokens: 6 } });
  const { agent } = setUp(byTask({ PARENT: [[task("A", "scout", "c1"), task("B", "scout", "c2")]], "": [answer()] }), {
    subagents: [scout],
  });
  const events = await collect(agent.events({ messages: "PARENT" }, thread()));
  const said = events
    .filter(({ type }) => type === "text")
    .map(({ agent: path, parentCallId, text }) => `${path}/${parentCallId}/${text}`);
  expect(said.sort()).toEqual(["/undefined/done", "scout/c1/found", "scout/c2/found"]);
  const { messages, usage } = (await agent.getState(thread())).values;
  expect(usage).toMatchObject({ modelCalls: 4, byAgent: { scout: { scripted: { inputTokens: 10 } } } });
  const { checkpoint_ns } = messages[3].response_metadata.subagent;
  expect(texts((await agent.getState({ configurable: { thread_id: "t", checkpoint_ns } })).values.messages)).toEqual([
    "B",
    "found",
  ]);
});

test("any runnable can be a subagent, and a Keelson agent given as one is held to the parent's approvals", async () => {
  const send = spyTool("send");
  const plain = RunnableLambda.from(({ messages, files }) => ({
    messages: [new AIMessage(`got ${messages[0].text}`)],
    files: { ...files, "/made": { content: "m" } },
  }));
  const mailer = createDeepAgent({ model: scriptedModel([[toolCall("send", { q: "a" })], "sent"]), tools: [send] });
  const subagents = [
    { name: "plain", description: "", runnable: plain },
    { name: "mailer", description: "", runnable: mailer },
  ];
  const { agent, run, requests } = setUp([[task("job", "plain"), task("mail", "mailer")], "done"], {
    subagents,
    interruptOn: { send: true },
  });
  await run();
  expect([await agent.pendingApprovals(thread()), send.calls]).toMatchObject([[{ name: "send", agent: "mailer" }], []]);
  expect([contents(await agent.invoke(decide({ type: "approve" }), thread())), requests[1].results]).toEqual([
    { "/made": "m" },
    ["got job", "sent"],
  ]);
});

test("a subagent may answer in a format, and a fork sees the conversation", async () => {
  const subagents = [
    { ...scout, responseFormat: z.object({ n: z.number() }) },
    { name: "twin", description: "", mode: "fork" },
  ];
  const reply = ({ messages, tools }) => {
    const last = messages.at(-1).text;
    if (last === "PARENT") return [task("COUNT", "scout"), task("RECALL", "twin")];
    return last === "COUNT"
      ? [toolCall(tools.at(-1), { n: 3 })]
      : last === "RECALL"
        ? `${messages.filter(({ type }) => type === "human").length} messages`
        : "done";
  };
  const { run, requests } = setUp(reply, { subagents });
  await run("PARENT");
  expect(requests.at(-1).results).toEqual(['{"n":3}', "2 messages"]);
});

test("permissions reach a subagent, whose own rules only add", async () => {
  const deny = (path) => ({ operations: ["write"], paths: [path], mode: "deny" });
  const subagents = [{ ...scout, permissions: [{ operations: ["write"], paths: ["/parent"] }, deny("/own")] }];
  const script = byTask({
    PARENT: [[task("CHILD", "scout")]],
    CHILD: [["/parent", "/own", "/free"].map((path) => write(path, "x"))],
  });
  expect(contents(await setUp(script, { subagents, permissions: [deny("/parent")] }).run("PARENT"))).toEqual({
    "/free": "x",
  });
});

test("an abort reaches a subagent's tool, and the subagent resumes where it stood", async () => {
  const controller = new AbortController();
  let signal;
  const first = spyTool("first");
  const slow = spyTool(
    "slow",
    (_, config) =>
      new Promise(() => {
        signal = config.signal;
        controller.abort();
      }),
  );
  const { agent, run, requests } = setUp(
    byTask({ PARENT: [[task("CHILD")]], CHILD: [[toolCall("first", { q: "a" })], [toolCall("slow")], "resumed"] }),
    { tools: [first, slow] },
  );
  await expect(run("PARENT", { signal: controller.signal })).rejects.toMatchObject({ name: "AbortError" });
  await agent.invoke(null, thread());
  expect([signal.aborted, first.calls, slow.calls.length, requests.at(-1).results]).toEqual([
    true,
    ["a"],
    1,
    ["resumed"],
  ]);
});

test.each([
  ["only what it made", { "/new": "n" }, [], { "/a": "a", "/b": "b", "/new": "n" }],
  ["null for a file", { "/a": null }, [], { "/b": "b" }],
  ["what is left after a delete", { "/b": "b" }, [toolCall("delete", { file_path: "/a" })], { "/b": "b" }],
])("a foreign runnable may return %s, and plain messages", async (_, files, tool_calls, expected) => {
  const runnable = RunnableLambda.from(() => ({ files, messages: [{ role: "assistant", content: "ok", tool_calls }] }));
  const { agent, requests } = setUp([[task("job", "plain")], "done"], {
    subagents: [{ name: "plain", description: "", runnable }],
  });
  const state = await agent.invoke({ messages: "go", files: { "/a": "a", "/b": "b" } }, thread());
  expect([contents(state), requests[1].results]).toEqual([expected, ["ok"]]);
});

test("a runnable that returns no messages is an error that says so", async () => {
  const subagents = [{ name: "plain", description: "", runnable: RunnableLambda.from(() => "text") }];
  const { run, requests } = setUp([[task("job", "plain")], "done"], { subagents });
  await run();
  expect(requests[1].results[0]).toContain("must return { messages }");
});

test("the result of a returnDirect tool is a subagent's answer", async () => {
  const tools = [Object.assign(spyTool("lookup"), { returnDirect: true })];
  const script = byTask({ PARENT: [[task("CHILD")]], CHILD: [[toolCall("lookup", { q: "a" })]] });
  const { run, requests } = setUp(script, { tools });
  await run("PARENT");
  expect(requests.at(-1).results).toEqual(["lookup a"]);
});

test("an unknown mode is refused", () => {
  expect(() => setUp([], { subagents: [{ ...scout, mode: "forked" }] })).toThrow(/"isolated" or "fork"/);
});

test("general-purpose has its parent's prompt, and then is told its part", async () => {
  const script = byTask({ PARENT: [[task("GENERAL"), task("BARE", "bare")]], "": [] });
  const { run, requests } = setUp(script, { systemPrompt: "Cite.", subagents: [{ name: "bare", description: "" }] });
  await run("PARENT");
  const promptOf = (word) => requests.find((request) => request.task === word).messages[0].text;
  expect(promptOf("GENERAL")).toMatch(/^Cite\.\n\nYou are doing one task/);
  expect(promptOf("BARE")).not.toContain("Cite.");
});

test("the schema of task lists the subagents", () => {
  const { schema } = setUp([], { subagents: [scout] }).agent.info.tools.get("task");
  expect(toJsonSchema(schema).properties.subagent_type.enum).toEqual(["general-purpose", "scout"]);
});

test("streamed messages name the agent that wrote them", async () => {
  const script = byTask({ PARENT: [[task("CHILD", "scout")], "lead"], CHILD: ["scout"] });
  const { agent } = setUp(script, { name: "lead", subagents: [scout] });
  const config = thread("t", { streamMode: "messages", subgraphs: true });
  const chunks = (await collect(agent.stream({ messages: "PARENT" }, config))).map(([, chunk]) => chunk);
  const said = chunks.filter(([message]) => message.type === "ai" && message.text);
  expect(said.map(([{ text }, { lc_agent_name }]) => `${lc_agent_name}: ${text}`)).toEqual([
    "scout: scout",
    "lead: lead",
  ]);
});
