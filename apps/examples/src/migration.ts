// A program as it is written for `deepagents`. Only the name in the marked import has changed.
import assert from "node:assert/strict";
import { Command, InMemoryStore, MemorySaver } from "@langchain/langgraph";
import { CompositeBackend, createDeepAgent, createSummarizationMiddleware, StateBackend, StoreBackend } from "keelson"; // was "deepagents"
import { scriptedModel, toolCall } from "keelson/testing";

const model = scriptedModel([
  [toolCall("task", { description: "Find the tide times.", subagent_type: "researcher" })],
  "High water is at six.",
  [toolCall("write_file", { file_path: "/memories/tides.md", content: "High water: 06:00" })],
  "Saved.",
]);

// #region program
const store = new InMemoryStore();
const backend = new CompositeBackend(new StateBackend(), { "/memories/": new StoreBackend({ namespace: ["ann"] }) });
const agent = createDeepAgent({
  model,
  backend,
  store,
  checkpointer: new MemorySaver(),
  subagents: [{ name: "researcher", description: "Looks things up.", systemPrompt: "Be exact." }],
  middleware: [createSummarizationMiddleware({ backend, trigger: { type: "tokens", value: 50_000 } })],
  interruptOn: { write_file: true },
});

const config = { configurable: { thread_id: "tides" } };
const paused = await agent.invoke({ messages: [{ role: "user", content: "Note the tide times." }] }, config);
const result = await agent.invoke(new Command({ resume: { decisions: [{ type: "approve" }] } }), config);
// #endregion

assert.equal(paused.__interrupt__?.length, 1);
assert.equal(result.messages.at(-1)?.text, "Saved.");
assert.equal((await store.get(["ann"], "/tides.md"))?.value.content, "High water: 06:00");
