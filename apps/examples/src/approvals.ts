// A tool that waits for a person, inside a subagent. The model is a loopback server.
import assert from "node:assert/strict";
import { Command } from "@langchain/langgraph";
import { createDeepAgent, createTool, modelCallLimitMiddleware } from "keelson";
import { chatModel } from "keelson/models";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedEndpoint, toolCall } from "keelson/testing";
import { z } from "zod";

const endpoint = await scriptedEndpoint([
  [toolCall("task", { description: "Tell the team that the release is out.", subagent_type: "mailer" })],
  [toolCall("send_email", { to: "everyone@example.com", body: "The release is out." })],
  "Sent, to the team only.",
  "The team has been told.",
]);
const model = chatModel("compatible:scripted", { baseURL: endpoint.baseURL, contextWindow: 128_000 });
const checkpointer = sqliteCheckpointer(":memory:");
const sent: string[] = [];
const sendEmail = createTool({
  name: "send_email",
  description: "Sends an email.",
  schema: z.object({ to: z.string(), body: z.string() }),
  run: ({ to }) => `Queued as number ${sent.push(to)}.`,
});

// #region agent
const agent = createDeepAgent({
  model,
  checkpointer,
  subagents: [{ name: "mailer", description: "Writes and sends email.", tools: [sendEmail] }],
  interruptOn: { send_email: true },
  middleware: [modelCallLimitMiddleware({ runLimit: 20 })],
});
// #endregion

// #region resume
const thread = { configurable: { thread_id: "release" } };
await agent.invoke({ messages: "Announce the release." }, thread);

// Now or after a restart:
for (const { interruptId, name, args } of await agent.pendingApprovals(thread)) {
  const edit = { type: "edit", editedAction: { name, args: { ...args, to: "team@example.com" } } };
  await agent.invoke(new Command({ resume: { [interruptId]: { decisions: [edit] } } }), thread);
}
// #endregion

console.log(endpoint.requests[2]?.results[0]);
assert.deepEqual(sent, ["team@example.com"]);
await endpoint.close();
