// An agent behind HTTP on loopback: two users, a streamed run, and an approval.
import assert from "node:assert/strict";
import { Client } from "@langchain/langgraph-sdk";
import { type AgentEvent, createDeepAgent } from "keelson";
import { foldEvent, type RunView } from "keelson/events";
import { createServer, type LogEntry } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";

const model = scriptedModel([
  [toolCall("write_file", { file_path: "/notes.md", content: "Ship on Friday." })],
  "The note is saved.",
  [toolCall("read_file", { file_path: "/notes.md" })],
  "We ship on Friday.",
]);
const logged: LogEntry[] = [];
const log = (entry: LogEntry): number => logged.push(entry);

const checkpointer = sqliteCheckpointer(":memory:");
const sessions = new Map([["Bearer anns-token", "ann"]]);
const agent = createDeepAgent({ model, checkpointer, interruptOn: { write_file: true } });
const server = createServer({
  agents: { agent },
  authenticate: (request) => sessions.get(request.headers.get("authorization") ?? ""),
  log,
});
const { url } = await server.listen({ port: 0 });

const client = new Client({ apiUrl: url, apiKey: null, defaultHeaders: { authorization: "Bearer anns-token" } });
const { thread_id } = await client.threads.create();

// This run ends when write_file asks for approval.
await client.runs.wait(thread_id, "agent", { input: { messages: "Note that we ship on Friday." } });
const paused = await client.threads.get(thread_id);

const command = { resume: { decisions: [{ type: "approve" }] } };
let answer = "";
for await (const chunk of client.runs.stream(thread_id, "agent", { command, streamMode: "messages-tuple" })) {
  if (chunk.event === "messages" && chunk.data[0].type === "ai") answer += chunk.data[0].content;
}

console.log(answer);
assert.equal(paused.status, "interrupted");
assert.equal(answer, "The note is saved.");
const audit = logged.filter(({ event }) => event === "approval");
assert.deepEqual(
  audit.map(({ owner, tool, decision }) => [owner, tool, decision]),
  [["ann", "write_file", "approve"]],
);

const shown: string[] = [];
const render = ({ calls, done }: RunView): number =>
  shown.push(done?.status ?? [...(calls?.values() ?? [])].map(({ name }) => name).join());

let view: RunView = {};
const input = { messages: "When do we ship?" };
for await (const { event, data } of client.runs.stream(thread_id, "agent", { input, streamMode: "custom" })) {
  if (event !== "custom") continue;
  view = foldEvent(view, data as AgentEvent);
  render(view);
}
assert.deepEqual([...new Set(shown.filter(Boolean))], ["read_file", "finished"]);

sessions.set("Bearer bobs-token", "bob");
const bob = new Client({ apiUrl: url, apiKey: null, defaultHeaders: { authorization: "Bearer bobs-token" } });
await assert.rejects(bob.threads.get(thread_id), { status: 404 });

await server.close();
await checkpointer.close();
