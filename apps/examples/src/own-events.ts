// A middleware with state and an event of its own, in an agent and then under test.
import assert from "node:assert/strict";
import { createDeepAgent, createMiddleware } from "keelson";
import { failureOf, lastTurn } from "keelson/middleware";
import { scriptedModel, testMiddleware, toolCall } from "keelson/testing";
import { z } from "zod";

const model = scriptedModel([[toolCall("read_file", { file_path: "/missing.md" })], "There is no such file."]);

// #region write
const countFailures = createMiddleware({
  name: "CountFailures",
  stateSchema: z.object({ failures: z.number().default(0) }),
  events: { failed: z.object({ count: z.number() }) },
  beforeModel({ messages, failures }, runtime) {
    const count = lastTurn(messages).results.filter(failureOf).length;
    if (count > 0) runtime.emit({ type: "failed", count });
    return { failures: failures + count };
  },
});

const agent = createDeepAgent({ model, middleware: [countFailures] });
const { failures } = await agent.invoke(
  { messages: "Read /missing.md" },
  { onEvent: (event) => event.type === "failed" && console.log(`Failed calls: ${event.count}`) },
);
// #endregion
assert.equal(failures, 1);

// #region test
const { state, events } = await testMiddleware(countFailures, { script: [[toolCall("no_such_tool")], "Sorry."] });
assert.equal(state.failures, 1);
assert.ok(events.some(({ type }) => type === "failed"));
// #endregion
