import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { modelFallbackMiddleware, piiMiddleware, summarizationMiddleware } from "keelson";
import { describe, expect, test } from "vitest";
import { spyTool } from "../../../engine/test/kit.ts";
import { agentOn, call, only, providers, thinkAndCall, ways } from "../../test/kit.ts";
import { exchangeWith, targetOf, withFields } from "../index.ts";

const thoughtsIn = (requests) => requests.map(({ thoughts }) => thoughts);
const wrap = (change) => ({
  name: "Change",
  wrapModelCall: (request, next) => next({ ...request, ...change(request) }),
});
const turnOf = ({ state }) => state.messages.filter(({ type }) => type === "ai").length;
const FOUR_CALLS = ["a", "b", "c", "d"].map(thinkAndCall);

describe.each(only("anthropic", "google", "bedrock", "responses", "openrouter"))("%s", (_, start) => {
  test.each(Object.keys(ways))("gets its reasoning back through %s, also behind a binding and PII", async (way) => {
    for (const guarded of [false, true]) {
      const { model, requests, refusals } = await start([thinkAndCall("a"), thinkAndCall("b")]);
      const middleware = guarded ? [piiMiddleware(["email", "credit_card"])] : [];
      const { run, lookup } = agentOn(guarded ? model.withConfig({ tags: ["mine"] }) : model, { middleware });
      expect((await run(way)).messages.at(-1).text).toBe("done");
      await run(way);
      expect([refusals, lookup.calls, thoughtsIn(requests)]).toEqual([[], ["a", "b"], [0, 1, 2, 2]]);
    }
  });

  test("gets a subagent's reasoning back, and not its parent's", async () => {
    const task = { think: "Delegate.", calls: [{ name: "task", args: { description: "dig" } }] };
    const { model, requests, refusals } = await start([task, thinkAndCall("a"), "dug"]);
    await agentOn(model).run("v3");
    expect([refusals, thoughtsIn(requests)]).toEqual([[], [0, 0, 1, 1]]);
  });
});

describe.each(only("anthropic", "bedrock", "openrouter"))("Claude's thinking, through %s,", (_, start) => {
  const cleared = (message) => (message.text === "lookup a" ? withFields(message, { content: "[cleared]" }) : message);
  const extra = spyTool("extra");

  test.each([
    ["the prompt", () => ({ systemPrompt: "Be brief." }), [0, 1, 0, 1, 2]],
    ["the tools", ({ tools }) => ({ tools: [...tools, extra] }), [0, 1, 0, 1, 2]],
    ["an old result", ({ messages }) => ({ messages: messages.map(cleared) }), [0, 1, 1, 2, 3]],
  ])("is dropped only from where %s changed", async (_, change, expected) => {
    const { model, requests, refusals } = await start(FOUR_CALLS);
    await agentOn(model, { middleware: [wrap((request) => turnOf(request) >= 2 && change(request))] }).run();
    expect([refusals, thoughtsIn(requests)]).toEqual([[], expected]);
  });

  test("is dropped at a summary", async () => {
    const { model, requests, refusals } = await start(FOUR_CALLS);
    const sizes = { trigger: { type: "messages", value: 7 }, keep: { type: "messages", value: 2 } };
    await agentOn(model, { middleware: [summarizationMiddleware(sizes)] }).run("events");
    expect([refusals, thoughtsIn(requests)]).toEqual([[], [0, 1, 2, 0, 1]]);
  });

  test.each(["invoke", "v3"])("is dropped once PII has rewritten it, through %s", async (way) => {
    const { model, requests, refusals } = await start([thinkAndCall("ann@example.com"), thinkAndCall("b")]);
    const state = await agentOn(model, { middleware: [piiMiddleware("email")] }).run(way);
    expect([refusals, thoughtsIn(requests)]).toEqual([[], [0, 0, 1]]);
    expect(JSON.stringify([state, requests])).not.toContain("ann@");
  });

  test("is not sent again once the provider has refused it", async () => {
    const refusal = { error: "messages.1.content.0: Invalid `signature` in `thinking` block" };
    const { model, requests, refusals } = await start([
      thinkAndCall("a"),
      refusal,
      { calls: [call("b")] },
      thinkAndCall("c"),
    ]);
    await agentOn(model).run();
    expect([refusals, thoughtsIn(requests)]).toEqual([[], [0, 1, 0, 0, 1]]);
  });
});

test("a Claude that does not bind its thinking keeps it when the prompt changes", async () => {
  const { model, requests } = await providers.anthropic(FOUR_CALLS, "claude-sonnet-4-6");
  await agentOn(model, { middleware: [wrap((request) => ({ systemPrompt: `Turn ${turnOf(request)}.` }))] }).run();
  expect(thoughtsIn(requests)).toEqual([0, 1, 2, 3, 4]);
});

test("whatever a middleware changes, and changes back, Claude refuses nothing", async () => {
  const changes = [
    () => ({}),
    () => ({ systemPrompt: "Be brief." }),
    ({ tools }) => ({ tools: tools.toReversed() }),
    ({ messages }) => ({ messages: [...messages, new HumanMessage("A passing note.")] }),
    ({ messages }) => ({ messages: messages.toSpliced(1, 2) }),
  ];
  const { model, refusals } = await providers.anthropic((_, turn) => thinkAndCall(`${turn}`));
  const picks = fc.array(fc.nat(changes.length - 1), { minLength: 6, maxLength: 6 });
  const property = fc.asyncProperty(picks, async (picked) => {
    const middleware = [wrap((request) => changes[picked[turnOf(request)]](request))];
    await agentOn(model, { middleware, limits: { maxTurns: picked.length } }).run();
    expect(refusals).toEqual([]);
  });
  await fc.assert(property, { seed: 11, numRuns: 12 });
});

describe.each(only())("a thread that %s began", (_, first) => {
  test.each(only())("goes on with %s, and comes back", async (_, second) => {
    for (const way of ["invoke", "v3"]) {
      const down = { status: 401, error: "No credit." };
      const main = await first([{ ...thinkAndCall("a"), calls: [call("a"), call("b")] }, down, "done"]);
      const spare = await second([thinkAndCall("c")]);
      const state = await agentOn(main.model, { middleware: [modelFallbackMiddleware(spare.model)] }).run(way);
      expect([...main.refusals, ...spare.refusals, state.messages.at(-1).text]).toEqual(["done"]);
      expect(main.requests[2].calls.map(({ args }) => args.q)).toEqual(["a", "b", "c"]);
      expect(spare.requests[0].text).toMatch(/Look.*ing\./);
    }
  });
});

test.each(only())("%s takes up a thread that was stored without seals, or as standard blocks", async (_, start) => {
  const turn = (id, content, response_metadata) => [
    new AIMessage({ content, response_metadata, tool_calls: [call("x", { id })] }),
    new ToolMessage({ tool_call_id: id, content: "found" }),
  ];
  const messages = [
    new HumanMessage("go"),
    ...turn("a", [{ type: "thinking", thinking: "Hm.", signature: "claude-old" }], { model_provider: "anthropic" }),
    ...turn("b", [{ type: "reasoning", reasoning: "Hm.", signature: "claude-old" }], { output_version: "v1" }),
    ...turn("c", [{ type: "reasoning", reasoning: "Hm." }], { output_version: "v1", model_provider: "google-genai" }),
    ...turn("d", [{ type: "reasoning", reasoning: "Hm." }], { output_version: "v1", model_provider: "openai" }),
  ];
  const { model, requests, refusals } = await start([]);
  await agentOn(model).run("invoke", { messages });
  expect([refusals, requests[0].thoughts, requests[0].calls.length]).toEqual([[], 0, 4]);
});

test("a turn does not read the messages that it has sent before", async () => {
  const target = targetOf((await providers.anthropic([])).model);
  let reads = 0;
  const counted = (message) =>
    new Proxy(message, {
      get(object, key) {
        if (key === "content") reads++;
        return object[key];
      },
    });
  const thread = [new HumanMessage("go"), new AIMessage("Yes."), new HumanMessage("more")].map(counted);
  exchangeWith(target, thread, []);
  expect(reads).toBeGreaterThan(0);
  reads = 0;
  expect(exchangeWith(target, [...thread, new AIMessage("Done.")], []).messages).toHaveLength(4);
  expect(reads).toBe(0);
});
