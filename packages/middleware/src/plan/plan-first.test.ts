import { AIMessage } from "@langchain/core/messages";
import { budgetMiddleware, createPlanAgent, modelCallLimitMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { collect, decide, spyTool, stockSaver, thread } from "../../../engine/test/kit.ts";
import { failing, plan, step } from "./test/kit.ts";

const json = JSON.stringify({ goal: "Aim", steps: [step("a", "s")] });
async function planned(script, profile = {}, options = {}) {
  const [s, plannerModel, model] = [spyTool("s"), scriptedModel(script, { profile }), scriptedModel(["answer"])];
  const permissions = [{ operations: ["read"], paths: ["/secret"], mode: "deny" }];
  const agent = createPlanAgent({ model, plannerModel, tools: [s, failing()], maxRetries: 0, permissions, ...options });
  let streamed = "";
  const onEvent = (event) => {
    if (event.type === "text") streamed += event.text;
  };
  const state = await agent.invoke({ messages: "go", files: { "/notes.md": "", "/secret": "" } }, { onEvent });
  return { s, state, streamed, requests: plannerModel.requests };
}

test("forces the plan, shows the planner the tools and files, and lets the main model answer", async () => {
  const { s, streamed, requests } = await planned([plan(step("a", "s"))], { toolChoice: true });
  expect([s.calls, streamed, requests[0].toolChoice, requests[0].tools]).toEqual([
    ["a"],
    "answer",
    "submit_plan",
    ["submit_plan"],
  ]);
  expect(requests[0].text).toMatch(/- s: s[\s\S]*\/notes\.md/);
  expect(requests[0].text).not.toContain("/secret");
});

test.each([
  [[`Here it is:\n\`\`\`json\n${json}\n\`\`\`\nGood luck {really}.`]],
  [["Sure! {steps: [{id: 'a', description: 'a', tool: 's', args: {q: 'a'},}]} That is all."]],
  [[Object.assign(new Error("no forced tools while thinking"), { status: 400 }), json]],
  [
    [
      "I would search first.",
      new AIMessage({ content: json.slice(0, -3), response_metadata: { finish_reason: "length" } }),
      json,
    ],
  ],
])("gets a plan out of %j, and streams none of it", async (script) => {
  const { s, streamed } = await planned(script);
  expect([s.calls, streamed]).toEqual([["a"], "answer"]);
});

test("stops after three replies with no plan", async () => {
  const { state, requests } = await planned(() => "No.", { toolChoice: false });
  expect([state.stopReason, requests.map(({ toolChoice }) => toolChoice)]).toEqual([
    "no_plan",
    [undefined, undefined, undefined],
  ]);
});

const draft = JSON.stringify({ steps: [step("a", "s", "draft")] });
const cutOff = (response_metadata) => new AIMessage({ content: `${draft.slice(0, -2)},`, response_metadata });

test.each([
  ["after thinking that holds a draft", [`<think>\n\`\`\`json\n${draft}\n\`\`\`\n</think>\n${json}`]],
  ["after prose with braces", [`I use {curly} words. ${json}`]],
  ["as a call", [`<tool_call>{"name": "submit_plan", "arguments": ${json}}</tool_call>`]],
  ["as parameters", [`{"name": "submit_plan", "parameters": ${json}}`]],
  ["under a key", [`{"plan": ${json}}`]],
  ["after one cut off at max_tokens", [cutOff({ stop_reason: "max_tokens" }), json]],
  ["after one cut off at MAX_TOKENS", [cutOff({ finishReason: "MAX_TOKENS" }), json]],
])("finds a plan written %s", async (_, script) => {
  const { s, state } = await planned(script);
  expect([s.calls, state.plan.goal]).toEqual([["a"], "Aim"]);
});

test("a bare list of steps is a plan", async () => {
  expect((await planned([JSON.stringify([step("a", "s")])])).s.calls).toEqual(["a"]);
});

test("a fence inside a fenced plan is part of it", async () => {
  const q = "Run:\n```sh\nls\n```\nDone.";
  const { s } = await planned([`\`\`\`json\n${JSON.stringify({ steps: [step("a", "s", q)] })}\n\`\`\``]);
  expect(s.calls).toEqual([q]);
});

test("stops when a forced model only makes calls that are turned away", async () => {
  const { state, requests } = await planned((_, n) => [toolCall("submit_plan", { steps: n })]);
  expect([state.stopReason, requests.length]).toEqual(["no_plan", 6]);
});

test.each([
  ["model_call_limit", modelCallLimitMiddleware({ runLimit: 1 })],
  ["token_budget", budgetMiddleware({ runLimit: { tokens: 10 } })],
])("a run that ends on its %s before it has a plan says so", async (stopReason, guard) => {
  const usage_metadata = { input_tokens: 10, output_tokens: 10, total_tokens: 20 };
  const invalid = new AIMessage({ content: "", tool_calls: plan(step("a", "none")), usage_metadata });
  expect((await planned([invalid], {}, { middleware: [guard] })).state.stopReason).toBe(stopReason);
});

test("once a person has rejected a plan, the model is free to answer", async () => {
  const [s, model] = [spyTool("s"), scriptedModel([plan(step("a", "s")), "As you wish."])];
  const agent = createPlanAgent({ model, tools: [s], requireApproval: true, checkpointer: stockSaver() });
  await agent.invoke({ messages: "go" }, thread());
  const state = await agent.invoke(decide({ type: "reject" }), thread());
  expect([s.calls, state.plan, model.requests[1].toolChoice, state.messages.at(-1).text]).toEqual([
    [],
    undefined,
    undefined,
    "As you wish.",
  ]);
});

test("beside submit_plan, the model is offered only read_file, and only once a plan has run", async () => {
  const model = scriptedModel([plan(step("a", "s")), "answer"]);
  const direct = Object.assign(spyTool("direct"), { returnDirect: true });
  await createPlanAgent({ model, tools: [spyTool("s"), direct] }).invoke({ messages: "go" });
  expect(model.requests.map(({ tools }) => tools.toSorted())).toEqual([["submit_plan"], ["read_file", "submit_plan"]]);
});

describe("while revising", () => {
  const failed = () => plan(step("f", "bad"));

  test("a plan written as text runs, and is not streamed", async () => {
    const { s, streamed } = await planned([failed(), json]);
    expect([s.calls, streamed]).toEqual([["a"], "answer"]);
  });

  test.each([
    "It is sold out.",
    'Left: [{"id": 1, "description": "Hotel"}]',
    'I got {"steps": [{"id": "f", "status": "failed"}]}',
  ])("the answer %j reaches the text events, once", async (answer) => {
    const { streamed, state } = await planned([failed(), answer]);
    expect([streamed, state.messages.at(-1).text]).toEqual([answer, answer]);
  });

  test("an answer reaches LangGraph's message stream, once", async () => {
    const agent = createPlanAgent({
      model: scriptedModel([failed(), "It is sold out."]),
      tools: [failing()],
      maxRetries: 0,
    });
    const chunks = await collect(agent.stream({ messages: "go" }, { streamMode: "messages" }));
    expect(chunks.map(([{ type, text }]) => (type === "ai" ? text : "")).join("")).toBe("It is sold out.");
  });
});
