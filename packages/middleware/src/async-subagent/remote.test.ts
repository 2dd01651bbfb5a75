import { Client } from "@langchain/langgraph-sdk";
import { createDeepAgent } from "keelson";
import { createServer } from "keelson/server";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { decide, flaw, latch, spyTool, thread } from "../../../engine/test/kit.ts";
import { asked, hang, parentOf } from "./test/parent.ts";

const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 10 });

/** A parent whose one subagent is on a server that closes with the test. */
async function setUpRemote(script, { agent = {}, spec = {}, parent = {}, serverOptions = {} } = {}) {
  const worker = scriptedModel(script);
  const agents = { agent: createDeepAgent({ model: worker, ...agent }) };
  const server = createServer({ agents, drainMs: 0, log: () => {}, ...serverOptions });
  onTestFinished(() => server.close());
  const { url } = await server.listen({ port: 0 });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1/);
  const made = parentOf({ subagents: [{ name: "worker", description: "Far away.", url, ...spec }], ...parent });
  const client = new Client({ apiUrl: url, apiKey: null, defaultHeaders: spec.headers });
  const runs = async (taskId) => client.runs.list((await made.task(taskId)).threadId);
  const atRest = (taskId) =>
    until(async () => !(await runs(taskId)).some(({ status }) => /pending|running/.test(status)));
  return { ...made, worker, server, client, runs, atRest };
}

test("a task runs on the server, and a parent that has restarted is told when it has ended", async () => {
  const gate = latch();
  const { start, use, atRest, reopen, task, runs } = await setUpRemote(() => gate.opened);
  const taskId = await start("Count the stars.");
  expect(await use("list_async_tasks")).toBe(`- ${taskId} (worker): running. Count the stars.`);
  gate.open("Forty-two.");
  await atRest(taskId);

  const again = reopen();
  await again.say("Any news?");
  expect(again.requests[0].messages.at(-1).text).toContain(`${taskId} (worker): success`);
  expect(await again.use("check_async_task", { taskId })).toContain("Result:\nForty-two.");
  expect((await task(taskId)).runId).toBe((await runs(taskId))[0].run_id);
});

test.each([
  ["interrupt", true],
  ["enqueue", false],
])("a follow-up by %s", async (updateStrategy, stopped) => {
  const gate = latch();
  const cut = vi.fn();
  const first = (request) => Promise.race([gate.opened, hang(request)]).catch(cut);
  const script = (request, n) => (n === 0 ? first(request) : asked(request).join("+"));
  const { start, use, worker, atRest } = await setUpRemote(script, { spec: { updateStrategy } });
  const taskId = await start("first");
  await until(() => worker.requests.length > 0);
  await use("update_async_task", { taskId, message: "second" });
  if (!stopped) gate.open("one");
  await atRest(taskId);
  expect(await use("check_async_task", { taskId })).toContain("success.\nResult:\nfirst+second");
  expect(cut).toHaveBeenCalledTimes(Number(stopped));
});

test("cancelling stops the run and those queued behind it", async () => {
  const { start, use, worker, atRest, runs } = await setUpRemote(hang, { spec: { updateStrategy: "enqueue" } });
  const taskId = await start();
  await until(() => worker.requests.length > 0);
  await use("update_async_task", { taskId, message: "more" });
  expect(await use("cancel_async_task", { taskId })).toContain("cancelled.");
  await atRest(taskId);
  expect((await runs(taskId)).map(({ status }) => status)).toEqual(["interrupted", "interrupted"]);
  expect(await use("check_async_task", { taskId })).toContain("cancelled.");
  expect(worker.requests).toHaveLength(1);
});

test("a failed run is reported with its cause", async () => {
  const { start, use, atRest } = await setUpRemote([new Error("out of credit")]);
  const taskId = await start();
  await atRest(taskId);
  expect(await use("check_async_task", { taskId })).toMatch(/error.\n.*out of credit/);
});

test("an approval on the server is put to the parent's caller, and never answers a later call", async () => {
  const send = spyTool("send");
  const script = [[toolCall("send", { q: "a" })], [toolCall("send", { q: "b" })], "sent"];
  const remote = await setUpRemote(script, { agent: { tools: [send], interruptOn: { send: true } } });
  const { start, use, atRest, agent, client, task } = remote;
  const taskId = await start();
  await atRest(taskId);
  await use("check_async_task", { taskId });
  expect(await agent.pendingApprovals(thread())).toMatchObject([{ agent: "worker", args: { q: "a" } }]);

  // Someone else rejects the first call on the server, and the task moves on to the second.
  const command = { resume: { decisions: [{ type: "reject" }] } };
  await client.runs.wait((await task(taskId)).threadId, "agent", { command });
  await agent.invoke(decide({ type: "approve" }), thread());
  await atRest(taskId);
  expect(send.calls).toEqual([]);

  await use("check_async_task", { taskId });
  await agent.invoke(decide({ type: "edit", editedAction: { name: "send", args: { q: "B" } } }), thread());
  await atRest(taskId);
  expect(send.calls).toEqual(["B"]);
  expect(await use("check_async_task", { taskId })).toContain("Result:\nsent");
});

test("a fork sends the conversation with its calls and results", async () => {
  const { use, start, atRest, worker } = await setUpRemote(["ok"], { spec: { mode: "fork" } });
  await use("write_file", { file_path: "/a.md", content: "A" });
  await atRest(await start("Now you."));
  const { messages } = worker.requests[0];
  expect(messages.map(({ type }) => type)).toEqual(["system", "human", "ai", "tool", "ai", "human", "human"]);
  expect(messages[2].tool_calls[0].args.content).toBe("A");
  expect(flaw(messages)).toBeUndefined();
});

test("a start that runs again makes one run", async () => {
  const twice = { name: "twice", wrapToolCall: (request, handler) => handler(request).then(() => handler(request)) };
  const { start, runs } = await setUpRemote(() => "ok", { parent: { middleware: [twice] } });
  expect(await runs(await start())).toHaveLength(1);
});

test("the key goes in headers: it is not stored, and none is taken from the environment", async () => {
  vi.stubEnv("LANGSMITH_API_KEY", "the-servers-own-key");
  onTestFinished(() => void vi.unstubAllEnvs());
  const serverOptions = { apiKey: "the-servers-own-key" };
  const keyless = await setUpRemote([], { serverOptions });
  expect(await keyless.use("start_async_task", { agentName: "worker", description: "x" })).toMatch(/failed.*401/);
  expect((await keyless.state()).asyncTasks).toEqual({});

  const keyed = await setUpRemote(["ok"], { serverOptions, spec: { headers: { "x-api-key": serverOptions.apiKey } } });
  await keyed.atRest(await keyed.start());
  expect(JSON.stringify(await keyed.state())).not.toContain(serverOptions.apiKey);
});

test("a thread that the server has lost is an error", async () => {
  const { start, use, atRest, client, task } = await setUpRemote(["ok"]);
  const taskId = await start();
  await atRest(taskId);
  await client.threads.delete((await task(taskId)).threadId);
  expect(await use("check_async_task", { taskId })).toContain("not on the server");
});

test("while the server is down the parent goes on, and keeps the record", async () => {
  const { start, use, say, server, task } = await setUpRemote(hang);
  const taskId = await start();
  await server.close();
  expect((await say("Still there?")).messages.at(-1).text).toBe("ok");
  expect(await use("check_async_task", { taskId })).toMatch(/^Error: The server of "worker" failed/);
  expect(await use("list_async_tasks")).toContain("As last seen");
  expect((await task(taskId)).status).toBe("running");
});
