// A middleware with an event of its own, written with the helpers that the built-ins use.
import assert from "node:assert/strict";
import { createDeepAgent, createMiddleware } from "keelson";
import { failureOf, lastTurn } from "keelson/middleware";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";

const model = scriptedModel([[toolCall("read_file", { file_path: "/missing.md" })], "There is no such file."]);
const counts: number[] = [];

// #region events
const failures = createMiddleware({
  name: "Failures",
  events: { failures: z.object({ count: z.number() }) },
  beforeModel({ messages }, runtime) {
    const count = lastTurn(messages).results.filter(failureOf).length;
    if (count > 0) runtime.emit({ type: "failures", count });
  },
});

const agent = createDeepAgent({ model, middleware: [failures] });
for await (const event of agent.events({ messages: "Read /missing.md" })) {
  if (event.type === "failures") counts.push(event.count);
}
// #endregion

console.log({ counts });
assert.deepEqual(counts, [1]);
