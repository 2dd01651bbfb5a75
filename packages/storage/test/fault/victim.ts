// The process that is killed. Each time it starts, it does what a client would to bring the thread to its end.
import assert from "node:assert/strict";
import { appendFileSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "@langchain/langgraph";
import { createDeepAgent, createTool, summarizationMiddleware, todoListMiddleware } from "keelson";
import { scriptedModel } from "keelson/testing";
import { z } from "zod/v4";
import { openAt } from "../open-at.ts";
import { checkTranscript, INPUTS, type Life, reply } from "./scenario.ts";
import { steer } from "./steering.ts";

const { place, log, killAt, byParent, nudge, steering }: Life = JSON.parse(process.argv[2]);
const note = (line: string) => appendFileSync(log, `${line}\n`);

let points = 0;
const sending = [];
function point() {
  points++;
  for (const { text, at, withdraw } of steering) if (at === points) sending.push(steer(agent, log, text, withdraw));
  if (points !== killAt) return;
  if (byParent) writeSync(1, "now");
  else process.kill(process.pid, "SIGKILL");
}

const checkpointer = await openAt(place);
function watch(method, after) {
  const write = checkpointer[method].bind(checkpointer);
  checkpointer[method] = async (...args) => {
    point();
    const result = await write(...args);
    after(...args);
    point();
    return result;
  };
}
// An input that also closes the turn before is in two checkpoints.
const accepted = new Set();
watch("put", ({ configurable }, { channel_values }) => {
  if (configurable.checkpoint_ns) return;
  for (const { text } of channel_values.__start__?.messages ?? []) {
    if (!text.startsWith("steer-") && !accepted.has(text) && accepted.add(text)) note(`accepted ${text}`);
  }
});
watch("putWrites", (_, writes) => {
  const messages = writes.flatMap(([channel, value]) => (channel === "messages" ? value : []));
  for (const { type, status, tool_call_id } of messages)
    if (type === "tool" && status !== "error") note(`stored ${tool_call_id}`);
});

const tool = (name, idempotent) =>
  createTool({
    name,
    description: name,
    schema: z.object({ ms: z.number() }),
    idempotent,
    async run({ ms }, { toolCallId, idempotencyKey }) {
      await sleep(ms);
      point();
      note(`${idempotent ? "read" : "effect"} ${toolCallId} ${idempotencyKey}`);
      point();
      await sleep(ms);
      return `${toolCallId} `.repeat(60);
    },
  });

const model = scriptedModel(
  ({ messages }) => {
    point();
    checkTranscript(messages);
    for (const [text] of messages.flatMap(({ text }) => [...text.matchAll(/steer-\d+-\w+/g)])) note(`heard ${text}`);
    return reply(messages);
  },
  { summary: "Earlier work is done.", record: false },
);
const agent = createDeepAgent({
  model,
  checkpointer,
  tools: [tool("pay", false), tool("deploy", false), tool("look", true)],
  middleware: [
    todoListMiddleware(),
    summarizationMiddleware({ trigger: { type: "messages", value: 12 }, keep: { type: "messages", value: 6 } }),
  ],
  interruptOn: { deploy: true },
});

const config = { configurable: { thread_id: "t" } };
async function finish() {
  for (
    let thread = await checkpointer.threads.get("t");
    thread && thread.status !== "idle";
    thread = await checkpointer.threads.get("t")
  ) {
    const [pause] = await agent.pendingInterrupts(config);
    for (const { id } of pause?.value.actionRequests ?? []) note(`approved ${id}`);
    await agent.invoke(
      pause ? new Command({ resume: { [pause.id]: { decisions: [{ type: "approve" }] } } }) : null,
      config,
    );
  }
}

function send(text) {
  note(`sending ${text}`);
  return agent.invoke({ messages: text }, config);
}

const transcript = async () => (await agent.getState(config)).values.messages ?? [];
if ((await checkpointer.threads.get("t"))?.status === "idle") {
  assert.equal((await transcript()).at(-1).type, "ai", "a turn was closed, and the message that closed it is lost");
}
if (nudge) await send(nudge);
await finish();
for (const input of INPUTS) {
  if (!(await transcript()).some(({ text }) => text === input)) await send(input);
  await finish();
}
steering.length = 0;
await Promise.all(sending);
if ((await agent.pendingSteering(config)).length > 0) await agent.invoke({ messages: [] }, config);
await checkpointer.close();
