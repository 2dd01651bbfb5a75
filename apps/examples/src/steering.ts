import assert from "node:assert/strict";
import { createDeepAgent } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel } from "keelson/testing";

const checkpointer = sqliteCheckpointer(":memory:");
const agent = createDeepAgent({ model: scriptedModel(["Planned.", "Booked."]), checkpointer });
const config = { configurable: { thread_id: "trip" } };
await agent.invoke({ messages: "Plan a trip to Vienna" }, config);

await agent.steer("Go by train", config);
await agent.steer("Book first class", config);

const [, regretted] = await agent.pendingSteering(config);
if (regretted) await agent.withdrawSteering(regretted.id, config);

// The model reads "Go by train", and then "Book it".
const { messages } = await agent.invoke({ messages: "Book it" }, config);

assert.deepEqual(
  messages.slice(2).map(({ text }) => text),
  ["Go by train", "Book it", "Booked."],
);
await checkpointer.close();
