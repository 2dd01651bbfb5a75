// A user's program. It must compile under `strict`, libraries included, and then run.
import assert from "node:assert/strict";
import { createDeepAgent, createMiddleware, createTool, todoListMiddleware } from "keelson";
import { chatModel } from "keelson/models";
import { createServer } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { tavilyTools } from "keelson/tavily";
import { scriptedEndpoint, scriptedTavily, toolCall } from "keelson/testing";
import { z } from "zod";

const turns = createMiddleware({
  name: "Turns",
  stateSchema: z.object({ turns: z.number().default(0) }),
  afterModel: (state) => ({ turns: state.turns + 1 }),
});
const double = createTool({
  name: "double",
  description: "Doubles a number.",
  schema: z.object({ n: z.number() }),
  run: ({ n }) => `${n * 2}`,
});

const search = await scriptedTavily([{ url: "https://example.com/a", title: "Harnesses", content: "Three of them." }]);
const endpoint = await scriptedEndpoint([
  [
    toolCall("write_todos", { todos: [{ content: "Compare", status: "completed" }] }),
    toolCall("write_file", { file_path: "/report.md", content: "Three harnesses." }),
    toolCall("double", { n: 21 }),
  ],
  "Done.",
]);
const checkpointer = sqliteCheckpointer("threads.db");
const agent = createDeepAgent({
  model: chatModel("compatible:test", { baseURL: endpoint.baseURL, contextWindow: 128_000 }),
  tools: [...tavilyTools({ apiKey: "test", baseURL: search.baseURL }), double],
  middleware: [todoListMiddleware(), turns],
  checkpointer,
});

const result = await agent.invoke({ messages: "Compare three harnesses" }, { configurable: { thread_id: "r1" } });
const typed: [number, string | undefined] = [result.turns, result.todos[0]?.status];
// @ts-expect-error The state has only what the middleware declare.
assert.equal(result.plan, undefined);
assert.deepEqual(typed, [2, "completed"]);
assert.ok(result.messages.some(({ text }) => text === "42"));
assert.ok("/report.md" in result.files);

const studio = await createServer({ agents: { agent } }).request("http://127.0.0.1/studio/");
assert.match(await studio.text(), /<script/);

await Promise.all([endpoint.close(), search.close(), checkpointer.close()]);
process.exit(0);
