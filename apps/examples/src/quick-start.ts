// A first agent with a tool of its own, watched through events, and a typed answer.
import assert from "node:assert/strict";
import { createDeepAgent, createTool, todoListMiddleware } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { toolCall } from "keelson/testing";
import { z } from "zod";
import { exampleModel } from "./support/model.ts";

const model = exampleModel([
  [toolCall("convert", { miles: 26.2 })],
  "A marathon is about 42.2 km.",
  [toolCall("extract-1", { city: "Tokyo", days: 3 })],
]);

const convert = createTool({
  name: "convert",
  description: "Converts miles to kilometres.",
  schema: z.object({ miles: z.number() }),
  readOnly: true,
  run: ({ miles }) => miles * 1.609344,
});

const agent = createDeepAgent({
  model,
  tools: [convert],
  middleware: [todoListMiddleware()],
  checkpointer: sqliteCheckpointer(":memory:"),
});

const thread = { configurable: { thread_id: "marathon" } };
for await (const event of agent.events({ messages: "How long is 26.2 miles in km?" }, thread)) {
  if (event.type === "text") process.stdout.write(event.text);
  if (event.type === "tool_start") console.log(`→ ${event.name}`, event.args);
}
const { messages, todos, files, usage } = (await agent.getState(thread)).values;

console.log("\n", { todos, files });
assert.match(messages.at(-1)?.text ?? "", /42/);
assert.equal(usage.toolCalls.convert, 1);

const reader = createDeepAgent({ model, responseFormat: z.object({ city: z.string(), days: z.number() }) });
const { structuredResponse } = await reader.invoke({ messages: "I will spend three days in Tokyo." });

assert.equal(structuredResponse.days, 3);
