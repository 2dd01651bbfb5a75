import { AIMessage, AIMessageChunk } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import fc from "fast-check";
import { createPlanAgent, modelCallLimitMiddleware, modelRetryMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { byTask, collect, flaw, setUp, spyTool, stockSaver, texts, thread } from "../../test/kit.ts";

const ended = (finish_reason, content = "", more = {}) =>
  new AIMessage({ content, response_metadata: { finish_reason }, ...more });
const cut = (content) => ended("length", content);
const thought = () => ended("stop", "", { additional_kwargs: { reasoning_content: "Hmm." } });

/** The text that a front end shows: a retry voids what came since the last usage event. */
function shown(events) {
  let [settled, open] = ["", ""];
  for (const { type, text } of events) {
    if (type === "text") open += text;
    if (type === "retry") open = "";
    if (type === "usage") [settled, open] = [settled + open, ""];
  }
  return settled;
}

test("a cut-off text is continued, and stored, streamed and reloaded as one answer", async () => {
  const script = [cut("The causes: first, the ti"), cut("de; second, "), "the wind."];
  const { agent, reopen, requests } = setUp(script, { checkpointer: stockSaver() });
  const events = await collect(agent.events({ messages: "go" }, thread()));
  const { messages, usage, stopReason } = (await reopen().getState(thread())).values;
  const whole = "The causes: first, the tide; second, the wind.";
  expect([texts(messages), shown(events), usage.modelCalls, stopReason]).toEqual([["go", whole], whole, 3, undefined]);
  expect(texts(requests[2].messages).slice(-2)).toEqual([
    "The causes: first, the tide; second, ",
    expect.stringContaining("Go on"),
  ]);
  expect(events.filter(({ type }) => type === "retry")).toEqual([]);
});

test("wherever a text is cut, nothing is lost, and only a whole one counts as finished", async () => {
  const parts = fc.array(fc.stringMatching(/^ ?[a-z]{1,5}[ \n]?$/), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(parts, async (all) => {
    const state = await setUp([...all.slice(0, -1).map(cut), all.at(-1)]).run();
    expect(texts(state.messages)).toEqual(["go", all.slice(0, 4).join("")]);
    expect(state.stopReason).toBe(all.length > 4 ? "cut_off" : undefined);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test("a retry in the middle of a continuation loses none of the streamed text", async () => {
  const middleware = [modelRetryMiddleware({ initialDelayMs: 0, retryOn: () => true })];
  const { agent } = setUp([cut("one "), new Error("down"), "two"], { middleware });
  expect(shown(await collect(agent.events({ messages: "go" }, thread())))).toBe("one two");
});

const opening = "The tides are the rise and fall of the sea, which";

test.each([
  [[cut(opening), `${opening} the moon pulls.`], `${opening} the moon pulls.`],
  [[cut(opening), cut(" the moon"), cut(opening), " pulls."], `${opening} the moon pulls.`],
])("a model that begins again is not made to say it twice (%#)", async (script, whole) => {
  const { agent } = setUp(script);
  const events = await collect(agent.events({ messages: "go" }, thread()));
  expect([shown(events), (await agent.getState(thread())).values.messages.at(-1).text]).toEqual([whole, whole]);
});

test("a continuation that says nothing does not finish the text", async () => {
  const { messages, stopReason } = await setUp((_, n) => (n === 0 ? cut("half") : thought())).run();
  expect([texts(messages), stopReason]).toEqual([["go", "half"], "cut_off"]);
});

test("a continuation that calls a tool is stored as it was sent", async () => {
  const search = spyTool("search");
  const { run, requests } = setUp([cut("I will"), [toolCall("search", { q: "a" })], "done"], { tools: [search] });
  await run();
  expect([search.calls, requests[2].text.startsWith(requests[1].text), flaw(requests[2].messages)]).toEqual([
    ["a"],
    true,
    undefined,
  ]);
});

test.each([
  [{ middleware: [modelCallLimitMiddleware({ runLimit: 2 })] }, "model_call_limit"],
  [{ limits: { maxTurns: 2 } }, "cut_off"],
])("limits count continuations, and the text so far is kept (%#)", async (options, stopReason) => {
  const state = await setUp(() => cut("more "), options).run();
  expect([texts(state.messages), state.stopReason]).toEqual([["go", "more more "], stopReason]);
});

test("a paused turn goes back as it is", async () => {
  const { run, requests } = setUp([ended("pause_turn", "Searching."), "Found."]);
  const { messages, stopReason } = await run();
  expect([texts(messages), stopReason, requests[1].messages.at(-1).text]).toEqual([
    ["go", "Searching.", "Found."],
    undefined,
    "Searching.",
  ]);
});

test.each([
  ["cut_off", () => cut("a"), 4],
  ["cut_off", () => cut(""), 4],
  ["filtered", () => ended("content_filter", "Here is"), 1],
  ["refused", () => ended("refusal"), 1],
  ["paused", () => ended("pause_turn", "a"), 11],
  ["malformed", () => ended("MALFORMED_FUNCTION_CALL"), 3],
  ["malformed", () => '{"name": "ls", "arguments": {}}', 3],
  ["thought_only", thought, 3],
  ["empty", () => ended("stop"), 3],
])("a model that stays %s stops the run, which can go on (%#)", async (stopReason, reply, asked) => {
  const { agent, run, requests } = setUp(({ text }) => (text.includes("once more") ? "fine" : reply()));
  const events = await collect(agent.events({ messages: "go" }, thread()));
  expect([events.at(-1), requests.length]).toMatchObject([{ type: "done", status: "stopped", stopReason }, asked]);
  expect((await agent.getState(thread())).values.stopReason).toBe(stopReason);
  expect((await run("once more")).stopReason).toBeUndefined();
});

test.each(["refusal", "content_filter", "malformed_tool_use"])("a call that ends in %s never runs", async (word) => {
  const search = spyTool("search");
  const reply = ended(word, "", { tool_calls: [toolCall("search")] });
  const { messages } = await setUp([reply, "done"], { tools: [search] }).run();
  expect([search.calls, flaw(messages)]).toEqual([[], undefined]);
});

test("an empty reply after an answer that came with a call ends the run well", async () => {
  const answer = new AIMessage({ content: "It is 7.", tool_calls: [toolCall("ls")] });
  expect((await setUp([answer, ended("stop")]).run()).stopReason).toBeUndefined();
});

test("a call written as text does not run, and is asked for properly", async () => {
  const search = spyTool("search");
  const written = '<tool_call>{"name": "search", "arguments": {"q": "text"}}</tool_call>';
  const { agent } = setUp([written, [toolCall("search", { q: "real" })], "done"], { tools: [search] });
  expect([shown(await collect(agent.events({ messages: "go" }, thread()))), search.calls]).toEqual(["done", ["real"]]);
});

test("an afterModel hook sees the whole answer, and one that could not be finished", async () => {
  const seen = [];
  const middleware = [{ name: "watch", afterModel: ({ messages }) => void seen.push(messages.at(-1).text) }];
  const { run } = setUp([cut("a"), "b", ended("content_filter", "c")], { middleware });
  await run();
  await run();
  expect(seen).toEqual(["ab", "c"]);
});

test("a structured answer is read whole, and a refusal is not answered with reminders", async () => {
  const responseFormat = z.object({ city: z.string() });
  const { run, requests } = setUp([cut('{"city": "To'), 'kyo"}', ended("refusal", '{"city": "x"}')], {
    responseFormat,
  });
  expect((await run()).structuredResponse).toEqual({ city: "Tokyo" });
  const { structuredResponse, stopReason } = await run();
  expect([structuredResponse, stopReason, requests.length]).toEqual([undefined, "refused", 3]);
});

test.each([
  ["refusal", "refused"],
  ["content_filter", "filtered"],
  ["length", "cut_off"],
])("a plan that ends in %s does not run, and the run says %s", async (word, stopReason) => {
  const search = spyTool("search");
  const plan = JSON.stringify({ steps: [{ id: "a", description: "a", tool: "search", args: {} }] });
  const agent = createPlanAgent({ model: scriptedModel(() => ended(word, plan)), tools: [search] });
  expect([(await agent.invoke({ messages: "go" })).stopReason, search.calls]).toEqual([stopReason, []]);
});

test("a parent gets its subagent's whole answer, or is told that it is not whole", async () => {
  const foreign = RunnableLambda.from(() => ({ messages: [cut("Half a")] }));
  const tasks = [
    toolCall("task", { description: "LONG" }),
    toolCall("task", { description: "BLOCKED" }),
    toolCall("task", { description: "x", subagent_type: "foreign" }),
  ];
  const script = byTask({ go: [tasks], LONG: [cut("one "), "two"], BLOCKED: [ended("content_filter", "Here is")] });
  const { run, requests } = setUp(script, { subagents: [{ name: "foreign", description: "", runnable: foreign }] });
  expect((await run()).stopReason).toBeUndefined();
  expect(requests.at(-1).results).toEqual([
    "one two",
    expect.stringMatching(/stopped early \(filtered\)[\s\S]*Here is/),
    expect.stringMatching(/stopped early \(cut_off\)[\s\S]*Half a/),
  ]);
});

test("signed thought is left out of a joined answer, and citations stay", async () => {
  const thinking = { type: "thinking", thinking: "Hmm.", signature: "s" };
  const cited = { type: "text", text: "b", citations: [{ url: "u" }] };
  const script = [cut([thinking, { type: "text", text: "a" }]), new AIMessageChunk({ content: [thinking, cited] })];
  expect((await setUp(script).run()).messages.at(-1).content).toEqual([{ type: "text", text: "a" }, cited]);
});

test.each([
  [{ interruptBefore: ["tools"] }, {}, { status: "waiting" }],
  [{ interruptBefore: "*" }, {}, { status: "waiting" }],
  [{ interruptAfter: ["tools"] }, {}, { status: "waiting" }],
  [{ interruptBefore: ["tools"] }, { checkpointer: undefined }, { status: "stopped", stopReason: "breakpoint" }],
])("a run that stops at %j has not finished (%#)", async (breakpoint, options, done) => {
  const { agent } = setUp([[toolCall("ls")], "done"], options);
  expect((await collect(agent.events({ messages: "go" }, thread("t", breakpoint)))).at(-1)).toMatchObject(done);
});

test.each([{}, { checkpointer: undefined }])("a run that meets no breakpoint has finished (%#)", async (options) => {
  const events = setUp(["done"], options).agent.events({ messages: "go" }, thread("t", { interruptBefore: ["tools"] }));
  expect((await collect(events)).at(-1)).toMatchObject({ status: "finished" });
});
