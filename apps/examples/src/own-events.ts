// A middleware with a tool, state and an event of its own, in an agent and then under test.
import assert from "node:assert/strict";
import { Command, ReducedValue, StateSchema } from "@langchain/langgraph";
import { createDeepAgent, createMiddleware, createTool, toolResult } from "keelson";
import { scriptedModel, testMiddleware, toolCall } from "keelson/testing";
import { z } from "zod";

// #region write
const list = z.array(z.number()).default(() => []);
const stateSchema = new StateSchema({ costs: new ReducedValue(list, { reducer: (all, more) => all.concat(more) }) });
const events = { spent: z.object({ cents: z.number() }) };

const spend = createTool({
  name: "spend",
  description: "Records an expense.",
  schema: z.object({ cents: z.number() }),
  stateSchema,
  events,
  run({ cents }, { runtime, toolCall }) {
    runtime.emit({ type: "spent", cents });
    return new Command({ update: { costs: [cents], messages: [toolResult(toolCall, "Recorded.")] } });
  },
});

const ledger = createMiddleware({
  name: "Ledger",
  stateSchema,
  events,
  tools: [spend],
  join: (subagent, _parent, joined) => ({ costs: subagent.costs.slice(joined?.costs.length) }),
});

const script = [[toolCall("spend", { cents: 300 }), toolCall("spend", { cents: 450 })], "Done."];
const agent = createDeepAgent({ model: scriptedModel(script), middleware: [ledger] });
const { costs } = await agent.invoke(
  { messages: "I bought tea and rice." },
  { onEvent: (event) => event.type === "spent" && console.log(event.cents) },
);
// #endregion
assert.deepEqual(costs, [300, 450]);

// #region test
const run = await testMiddleware(ledger, { script });
assert.deepEqual(run.state.costs, [300, 450]);
assert.ok(run.events.some(({ type }) => type === "spent"));
// #endregion

const delegating = scriptedModel([[toolCall("task", { description: "Shop." })], ...script, "It has shopped."]);
const lead = createDeepAgent({ model: delegating, middleware: [ledger] });
assert.deepEqual((await lead.invoke({ messages: "Have it done.", costs: [5] })).costs, [5, 300, 450]);
