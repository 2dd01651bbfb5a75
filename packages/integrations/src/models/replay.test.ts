import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import fc from "fast-check";
import { createDeepAgent } from "keelson";
import { chatModel } from "keelson/models";
import { beforeEach, describe, expect, test } from "vitest";
import { clearSettings, completion, RUNS, serveJson } from "../../test/kit.ts";

beforeEach(clearSettings);

const GEMINI = "compatible:gemini-3.8-flash";
const signed = (thought_signature) => ({ extra_content: { google: { thought_signature } } });
const call = (id, more = {}) => ({ id, type: "function", function: { name: "ls", arguments: "{}" }, ...more });
const sealed = [{ type: "reasoning.encrypted", data: "SECRET", index: 0 }];
const streamOf = (deltas) => ({
  events: [...deltas.map((delta) => ({ choices: [{ delta }] })), { choices: [{ finish_reason: "stop" }] }],
});

/** A server that gives these replies, and then "done". */
async function scripted(...replies) {
  const { url, requests } = await serveJson(({ body }) => {
    const reply = replies.shift() ?? { content: "done" };
    if (reply.events) return reply;
    return body.stream ? streamOf([reply]) : completion(reply);
  });
  return {
    model: (spec, options = {}) => chatModel(spec, { baseURL: url, contextWindow: 50_000, maxRetries: 0, ...options }),
    turns: () => requests.at(-1).body.messages.filter(({ role }) => role === "assistant"),
  };
}

const KINDS: [string, object][] = [
  [GEMINI, { tool_calls: [call("a", signed("SECRET")), call("b")] }],
  ["openrouter:google/gemini-3.8-flash", { tool_calls: [call("a")], reasoning_details: sealed }],
  ["compatible:kimi-k3", { tool_calls: [call("a")], reasoning_content: "SECRET" }],
  ["siliconflow:moonshotai/Kimi-K3", { tool_calls: [call("a")], reasoning_content: "SECRET" }],
  ["deepseek:deepseek-flash", { tool_calls: [call("a")], reasoning_content: "SECRET" }],
  ["llamacpp:any", { tool_calls: [call("a")], reasoning_content: "SECRET" }],
  ["ollama:gpt-oss", { tool_calls: [call("a")], reasoning: "SECRET" }],
];

describe.each(RUNS)("under %s", (_, run) => {
  test.each(KINDS)("%s gets its reasoning back from a stored thread, and no other model does", async (spec, turn) => {
    const { model, turns } = await scripted(turn);
    const checkpointer = new MemorySaver();
    const ask = (name) =>
      run(
        createDeepAgent({ model: model(name), checkpointer }),
        { messages: "go" },
        { configurable: { thread_id: "t" } },
      );
    await ask(spec);
    for (const [other] of KINDS.filter(([name]) => name !== spec)) {
      await ask(other);
      expect(JSON.stringify(turns())).not.toContain("SECRET");
    }
    await ask(spec);
    expect(turns()[0]).toEqual({ role: "assistant", content: "", ...turn });
  });
});

test.each(["", "same"])("a signature stays on its call when the server's ids are %j", async (id) => {
  const { model, turns } = await scripted(
    { tool_calls: [call(id, signed("1"))] },
    { tool_calls: [call(id, signed("2"))] },
  );
  await createDeepAgent({ model: model(GEMINI) }).invoke({ messages: "go" });
  expect(turns().map(({ tool_calls }) => tool_calls)).toMatchObject([[signed("1")], [signed("2")]]);
});

test("a call that the model did not make carries what the server asks for in place of reasoning", async () => {
  const { model, turns } = await scripted();
  const history = [
    new HumanMessage("go"),
    new AIMessage({ content: "", tool_calls: [{ id: "a", name: "ls", args: {} }] }),
    new ToolMessage({ tool_call_id: "a", content: "Empty." }),
  ];
  await model(GEMINI).invoke(history);
  expect(turns()[0].tool_calls).toMatchObject([signed("skip_thought_signature_validator")]);
  await model("compatible:kimi-k3").invoke(history);
  expect(turns()).toEqual([{ role: "assistant", content: "", tool_calls: [call("a")], reasoning_content: "" }]);
});

test.each([
  ["openrouter:anthropic/claude-sonnet-5.5", [false, false, true]],
  ["openrouter:anthropic/claude-sonnet-4.5", [true, true, true]],
])("after its prompt changes, %s gets back the reasoning of turns %j", async (spec, kept) => {
  const turn = (id) => ({ tool_calls: [call(id)], reasoning_details: sealed });
  const { model, turns } = await scripted(turn("a"), turn("b"), { content: "done" }, turn("c"));
  const options = { model: model(spec), checkpointer: new MemorySaver() };
  const ask = (systemPrompt) =>
    createDeepAgent({ ...options, systemPrompt }).invoke({ messages: "go" }, { configurable: { thread_id: "t" } });
  const signedTurns = () => turns().flatMap((each) => (each.tool_calls ? "reasoning_details" in each : []));
  await ask("Be brief.");
  expect(signedTurns()).toEqual([true, true]);
  await ask("Be thorough.");
  expect(signedTurns()).toEqual(kept);
});

test("however a stream cuts signed blocks of reasoning, they go back whole", async () => {
  const blocks = fc.array(fc.array(fc.string({ minLength: 1 }), { minLength: 1 }), { minLength: 1, maxLength: 3 });
  const type = "reasoning.text";
  const property = fc.asyncProperty(blocks, async (texts) => {
    const pieces = texts.flatMap((parts, n) => [
      ...parts.map((text) => ({ type, text, index: 0 })),
      { type, signature: `s${n}`, index: 0 },
    ]);
    const deltas = [...pieces, ...sealed].map((piece) => ({ reasoning_details: [piece] }));
    const { model, turns } = await scripted(streamOf([...deltas, { content: "Yes." }]));
    const claude = model("openrouter:anthropic/claude");
    await claude.invoke(["go", await claude.invoke("go"), "more"]);
    const whole = texts.map((parts, n) => ({ type, text: parts.join(""), signature: `s${n}`, index: 0 }));
    expect(turns()[0].reasoning_details).toEqual([...whole, ...sealed]);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
