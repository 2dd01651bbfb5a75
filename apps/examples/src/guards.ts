// Every guard on one agent. The models are scripted: the first is down, and the second takes over.
import assert from "node:assert/strict";
import { AIMessage } from "@langchain/core/messages";
import {
  budgetMiddleware,
  costOf,
  createDeepAgent,
  createTool,
  modelFallbackMiddleware,
  modelRetryMiddleware,
  piiMiddleware,
  toolRetryMiddleware,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";

const usage_metadata = { input_tokens: 1_000, output_tokens: 100, total_tokens: 1_100 };
const model = scriptedModel(() => Object.assign(new Error("Overloaded"), { status: 503, retryAfter: 120_000 }));
const spareModel = scriptedModel([
  new AIMessage({ content: "", tool_calls: [toolCall("find_order", { order: "A-17" })], usage_metadata }),
  new AIMessage({ content: "A-17 has shipped. Its courier is on +1 415 555 0132.", usage_metadata }),
]);

let lookups = 0;
const findOrder = createTool({
  name: "find_order",
  description: "Looks up an order.",
  schema: z.object({ order: z.string() }),
  readOnly: true,
  run({ order }) {
    if (++lookups === 1) throw new Error("The order service is busy.");
    return `${order}: shipped, paid with 4111 1111 1111 1111, packed by EMP-204817`;
  },
});

// #region use
const prices = { input: 2, output: 8, cachedInput: 0.5 };
const agent = createDeepAgent({
  model,
  tools: [findOrder],
  middleware: [
    budgetMiddleware({ runLimit: { cost: 2, timeMs: 600_000 }, threadLimit: { tokens: 5_000_000 }, prices }),
    modelFallbackMiddleware(spareModel),
    modelRetryMiddleware({ timeoutMs: 120_000 }),
    toolRetryMiddleware({ tools: [findOrder], timeoutMs: 10_000, circuitBreaker: true }),
    piiMiddleware(["email", "phone"]),
    piiMiddleware("credit_card", { strategy: "mask" }),
    piiMiddleware("employee_id", { detector: /\bEMP-\d{6}\b/, maxLength: 12 }),
  ],
});
const { messages, usage } = await agent.invoke({ messages: "I am ann@example.com. Where is order A-17?" });
// #endregion

const total = costOf(usage, prices);
const byAgent = Object.keys(usage.byAgent).map((name) => [name, costOf(usage, prices, name)]);

const said = messages.map(({ text }) => text).filter(Boolean);
console.log({ said, total, byAgent });
assert.deepEqual(said, [
  "I am [REDACTED_EMAIL]. Where is order A-17?",
  "A-17: shipped, paid with **** **** **** 1111, packed by [REDACTED_EMPLOYEE_ID]",
  "A-17 has shipped. Its courier is on [REDACTED_PHONE].",
]);
assert.deepEqual([lookups, total], [2, 0.0056]);
