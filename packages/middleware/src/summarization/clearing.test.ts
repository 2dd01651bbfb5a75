import { RemoveMessage, ToolMessage } from "@langchain/core/messages";
import { InMemoryStore } from "@langchain/langgraph";
import { FilesystemBackend, StoreBackend, summarizationMiddleware, todoListMiddleware } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { flaw, setUp, spyTool, stockSaver, thread } from "../../../engine/test/kit.ts";

const FACTS = { q1: "The harbour master is Ingrid Solheim.", q2: "渡轮的票价是三百二十元。" };
const page = (q, size = 8_000) => `${q} ${"wave ".repeat(size / 10)}\n${FACTS[q] ?? ""}\n${"wind ".repeat(size / 10)}`;
const fetches = (count) => Array.from({ length: count }, (_, n) => [toolCall("fetch", { q: `q${n}` })]);
const recall = (args) => [toolCall("search_conversation", args)];
const isStub = (text) => text.startsWith("[Cleared");
const tokens = (value) => ({ type: "tokens", value });

function clearing(script, options = {}, agentOptions = {}, contextWindow = 100_000) {
  const middleware = [summarizationMiddleware(options), ...(agentOptions.middleware ?? [])];
  const tools = [spyTool("fetch", (q) => page(q))];
  return setUp(script, { tools, ...agentOptions, middleware }, { contextWindow, summary: "NOTES" });
}

test("old results go in batches, between which requests only append, across a reload too", async () => {
  const { run, reopen, requests, model } = clearing(
    [...fetches(27), "done", "again"],
    {},
    { checkpointer: stockSaver() },
  );
  const { messages } = await run();
  await reopen().invoke({ messages: "more" }, thread());
  const rewrites = requests.filter(({ text }, n) => n > 0 && !text.startsWith(requests[n - 1].text));
  expect([rewrites.length, model.summaries.length]).toEqual([3, 0]);
  for (const { results, messages } of requests.slice(1)) {
    expect([results.slice(-3).some(isStub), flaw(messages), results.join().length < 85_000]).toEqual([
      false,
      undefined,
      true,
    ]);
  }
  expect(requests.at(-1).results[0]).toMatch(/8005 characters, starting "q0 wave.*search_conversation with message 3/);
  expect(messages[2].text).toBe(page("q0"));
});

test("the search is offered only once something has left the view", async () => {
  const { run, requests } = clearing([...fetches(11), "done"]);
  await run();
  for (const { tools, results } of requests) expect(tools.includes("search_conversation")).toBe(results.some(isStub));
  expect(requests.at(-1).tools).toContain("search_conversation");
});

test.each([
  ["a small window", {}, 32_000, false],
  ["a small window, when asked for", { clearToolResults: true }, 32_000, true],
  ["switched off", { clearToolResults: false }, 100_000, false],
  ["an excluded tool", { clearToolResults: { excludeTools: ["fetch"] } }, 100_000, false],
  ["a count of results", { clearToolResults: { trigger: { type: "messages", value: 4 } } }, 1e6, true],
  ["a keep that leaves nothing to free", { clearToolResults: { keep: tokens(90_000) } }, 100_000, false],
])("clearing with %s", async (_, options, window, clears) => {
  const { run, requests } = clearing([...fetches(16), "done"], options, {}, window);
  await run();
  expect(requests.some(({ results }) => results.some(isStub))).toBe(clears);
});

test("results that the model has not read stay, however many there are and whatever follows them", async () => {
  const fetch = async (q) => {
    if (q === "q0") await agent.steer("Hurry", thread());
    return page(q);
  };
  const tools = [spyTool("fetch", fetch)];
  const { agent, run, requests } = clearing([fetches(12).flat(), "done"], {}, { tools });
  await run();
  expect([requests[1].messages.at(-1).text, requests[1].results.some(isStub)]).toEqual(["Hurry", false]);
});

test("a skill that was read and the todos stay in view when their results are cleared", async () => {
  const skill = `---\nname: tides\ndescription: Tides.\n---\n${"Read the tables. ".repeat(100)}Use metres.`;
  const script = [
    [toolCall("read_file", { file_path: "/skills/tides/SKILL.md" })],
    [toolCall("write_todos", { todos: [{ content: "Write it up", status: "pending" }] })],
    ...fetches(11),
    "done",
  ];
  const { agent, requests } = clearing(script, {}, { skills: ["/skills/"], middleware: [todoListMiddleware()] });
  await agent.invoke({ messages: "go", files: { "/skills/tides/SKILL.md": skill } }, thread());
  const { text, results } = requests.at(-1);
  expect([isStub(results[0]), text.includes("Use metres."), text.includes("[ ] Write it up")]).toEqual([
    true,
    true,
    true,
  ]);
});

test("after a message is removed, stubs still point at their results", async () => {
  const script = [...fetches(14), "done"];
  const reply = ({ results }) =>
    script.shift() ??
    (results.at(-1).startsWith("##") ? "done" : recall({ message: +/message (\d+)/.exec(results[0])[1] }));
  const { agent, run, requests } = clearing(reply);
  const { messages } = await run(["Hello", "go"]);
  await agent.updateState(thread(), { messages: [new RemoveMessage({ id: messages[0].id })] });
  await run("more");
  expect(requests.at(-1).results.at(-1)).toContain(page("q0").trim());
});

test.each([
  ["state", () => ({})],
  ["disk", () => ({ backend: new FilesystemBackend({ rootDir: folderWith() }) })],
  ["a store", () => ({ backend: new StoreBackend(), store: new InMemoryStore() })],
])("cleared and summarized results are found by their words, with files in %s", async (_, options) => {
  const script = [
    ...fetches(12),
    "done",
    recall({ query: "who are the harbour masters?" }),
    recall({ query: "票价多少" }),
    "done",
  ];
  for (const window of [100_000, 16_000]) {
    const { run, reopen, requests } = clearing(script, {}, options(), window);
    await run();
    await reopen().invoke({ messages: "more" }, thread());
    expect(requests.at(-3).text).not.toContain("Solheim");
    expect(requests.at(-2).results.at(-1)).toMatch(
      /^Best first.*\n\n## Message 5, offset \d+: Result of fetch\n[^#]*Solheim/,
    );
    expect(requests.at(-1).results.at(-1)).toMatch(/^Best first.*\n\n## Message 7[^#]*三百二十元/);
  }
});

test("paging reaches every character of a message, beside its neighbours", async () => {
  const long = Array.from({ length: 1_500 }, (_, n) => `${n}😀任`).join("");
  const pages = [];
  const reply = ({ results }, n) => {
    if (n < 2) return ["ok", recall({ message: 1 })][n];
    pages.push(results.at(-1));
    const offset = /^## Message 1.*\n.*\n\[\d+ more characters, from offset (\d+)/.exec(results.at(-1))?.[1];
    return offset ? recall({ message: 1, offset }) : "done";
  };
  const { agent, run } = clearing(reply, {}, {}, 16_000);
  await run(long);
  await agent.compact(thread());
  await run("more");
  expect([pages.length > 1, pages.map((each) => each.split("\n")[1]).join("")]).toEqual([true, long]);
  expect(pages[0]).toContain("## Message 2: Assistant\nok");
});

test("a cleared image comes back with its message", async () => {
  const image = { type: "image", mimeType: "image/png", data: "iVBORw0KGgo=" };
  const tools = [
    spyTool("fetch", (_, { toolCall }) => new ToolMessage({ tool_call_id: toolCall.id, content: [image] })),
  ];
  const { run } = setUp(
    [...fetches(15), recall({ message: 3 }), "done"],
    { tools },
    { contextWindow: 100_000, profile: { imageInputs: true, imageToolMessage: true } },
  );
  expect((await run()).messages.at(-2).content).toContainEqual(image);
});

test.each([
  [{}, /Give a query or a message/],
  [{ message: 999 }, /no message 999/],
  [{ message: -1 }, /no message -1/],
  [{ message: 1.5 }, /no message 1.5/],
  [{ message: 1, offset: 50 }, /only 2 characters/],
  [{ query: "absent", message: 0, offset: null }, /Nothing matches/],
  [{ query: "Solheim", message: 3 }, /Nothing matches/],
])("a search for %j says what is wrong", async (args, expected) => {
  const { run, requests } = clearing([...fetches(11), recall(args), "done"]);
  await run();
  expect(requests.at(-1).results.at(-1)).toMatch(expected);
});

test("without the search, or with a tool of the user's by its name, a stub says to repeat the call", async () => {
  const tools = [spyTool("fetch", (q) => page(q)), spyTool("search_conversation")];
  for (const [options, more] of [
    [{ searchConversation: false }, {}],
    [{}, { tools }],
  ]) {
    const { run, requests } = clearing([...fetches(11), "done"], options, more);
    await run();
    expect([requests.at(-1).tools, requests.at(-1).results[0]]).toEqual([
      requests[0].tools,
      expect.stringContaining("Repeat the call"),
    ]);
  }
});

test("a summary reads the stubs, and the history files get the results whole", async () => {
  const { agent, run, model } = clearing([...fetches(45), "done"]);
  await run();
  await agent.compact(thread());
  const files = Object.values((await agent.getState(thread())).values.files).map(({ content }) => content);
  expect([model.summaries.length, model.summaries[0].text.includes("Solheim")]).toEqual([1, false]);
  expect([files.length, files.join("").match(/^q\d+ /gm).length]).toEqual([2, 45]);
});

test.each([
  [{ clearToolResults: "yes" }, /true, false or/],
  [{ clearToolResults: null }, /true, false or/],
  [{ clearToolResults: { triger: tokens(1) } }, /trigger/],
  [{ clearToolResults: { keep: 3 } }, /not a size/],
  [{ clearToolResults: { excludeTools: ["fech"] } }, /fetch/],
  [{ keepUserWords: { type: "messages", value: 3 } }, /tokens/],
  [{ searchConversation: "no" }, /true or false/],
])("%j is refused", (options, message) => {
  expect(() => clearing([], options)).toThrow(message);
});
