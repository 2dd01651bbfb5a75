// Two subagents that work while their parent goes on talking: one in this process, and one on a loopback server.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { type AsyncSubAgent, createDeepAgent } from "keelson";
import { createServer } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";

const apiKey = "example-key";
const auditing = createDeepAgent({ model: scriptedModel(["No known vulnerabilities."]) });
const server = createServer({ agents: { agent: auditing }, apiKey, log: () => {} });
const { url } = await server.listen({ port: 0 });

const researchModel = scriptedModel([
  [toolCall("write_file", { file_path: "/findings.md", content: "SQLite fits one machine." })],
  "See /findings.md.",
]);
const model = scriptedModel(({ messages, results, turn }) => {
  const start = (agentName: string, description: string) => toolCall("start_async_task", { agentName, description });
  if (turn === 0) return [start("researcher", "Compare databases."), start("auditor", "Audit the drivers.")];
  const last = messages.at(-1);
  const ended = last?.type === "human" ? [...last.text.matchAll(/^- (\w+) /gm)] : [];
  if (ended.length > 0) return ended.map(([, taskId]) => toolCall("check_async_task", { taskId }));
  const answers = results.flatMap((result) => result.split("Result:\n")[1] ?? []);
  return answers.length === 2 ? `Done. ${answers.sort().join(" ")}` : "They are still at work.";
});
const checkpointer = sqliteCheckpointer(":memory:");

const researcher: AsyncSubAgent = {
  name: "researcher",
  description: "Researches one question in depth.",
  background: true,
  model: researchModel,
  onSettled: ({ taskId, status }) => console.log(`Task ${taskId}: ${status}`),
};
const auditor: AsyncSubAgent = {
  name: "auditor",
  description: "Audits dependencies.",
  url,
  headers: { "x-api-key": apiKey },
};
const agent = createDeepAgent({ model, checkpointer, subagents: [researcher, auditor] });

const thread = { configurable: { thread_id: "choice" } };
let state = await agent.invoke({ messages: "Help me choose a database." }, thread);

for (let asked = 0; asked < 300 && !state.messages.at(-1)?.text.startsWith("Done"); asked++) {
  await setTimeout(100);
  state = await agent.invoke({ messages: "Any news?" }, thread);
}
console.log(state.messages.at(-1)?.text);

assert.equal(state.messages.at(-1)?.text, "Done. No known vulnerabilities. See /findings.md.");
assert.equal(state.files["/findings.md"]?.content, "SQLite fits one machine.");
await server.close();
await checkpointer.close();
