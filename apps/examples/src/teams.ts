// Subagents with subagents, a middleware whose state comes back from them, and a tool with a typed context.
import assert from "node:assert/strict";
import { Command, ReducedValue, StateSchema } from "@langchain/langgraph";
import { createDeepAgent, createMiddleware, createTool } from "keelson";
import { scriptedModel, testMiddleware, toolCall } from "keelson/testing";
import { z } from "zod";

const lookUp = createTool({
  name: "look_up",
  description: "Looks a topic up in the user's library.",
  schema: z.object({ topic: z.string() }),
  contextSchema: z.object({ library: z.string() }),
  readOnly: true,
  run: ({ topic }, { context }) => `${context.library} has two books on ${topic}.`,
});

const list = z.array(z.string()).default(() => []);
const audit = createMiddleware({
  name: "Audit",
  inherit: true,
  stateSchema: new StateSchema({ trail: new ReducedValue(list, { reducer: (all, more) => all.concat(more) }) }),
  async wrapToolCall(request, handler) {
    await handler(request);
    return new Command({ update: { trail: [`${request.runtime.agent.name}: ${request.toolCall.name}`] } });
  },
  join: (subagent, _parent, joined) => ({ trail: subagent.trail.slice(joined?.trail.length) }),
});

const { state, requests } = await testMiddleware(audit, {
  tools: [createTool({ name: "ping", description: "Pings.", schema: z.object({}), run: () => "pong" })],
  script: [[toolCall("ping")], "It is up."],
});
assert.deepEqual(state.trail, ["agent: ping"]);
assert.deepEqual(requests[1]?.results, ["pong"]);

const model = scriptedModel([
  [toolCall("task", { subagent_type: "editor", description: "Write about tides." })],
  [toolCall("task", { subagent_type: "reader", description: "Find books on tides." })],
  [toolCall("look_up", { topic: "tides" })],
  "There are two books.",
  "The article is written.",
  "Here is your article.",
]);

const reader = { name: "reader", description: "Finds books on one topic." };
const editor = { name: "editor", description: "Writes an article.", subagents: [reader] };
const agent = createDeepAgent({ model, tools: [lookUp], subagents: [editor], middleware: [audit] });

const { trail } = await agent.invoke({ messages: "Write about tides." }, { context: { library: "Hull" } });
console.log(trail);
assert.deepEqual(trail, ["reader: look_up", "editor: task", "agent: task"]);
assert.deepEqual(model.requests[3]?.results, ["Hull has two books on tides."]);
