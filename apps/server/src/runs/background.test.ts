import { createDeepAgent } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { clientOf, gate, obedient, openDatabase, say, serve, texts, until } from "../../test/kit.ts";
import { byHeader, WRITE } from "../../test/team.ts";

const START = 'call start_async_task {"agentName":"worker","description":"Work"}';

/** A parent whose background subagent waits in a tool until the test opens it. */
function parentOptions(spec: object = {}) {
  const held = gate({ idempotent: true });
  const model = scriptedModel(({ messages }) => (messages.at(-1)?.type === "tool" ? "Worked." : [toolCall("hold")]));
  const worker = { name: "worker", description: "Works.", background: true, model, tools: [held.tool], ...spec };
  return { held, options: { subagents: [worker], interruptOn: { write_file: true }, checkpointer: openDatabase() } };
}

async function started(spec?: object, serverOptions?: object) {
  const { held, options } = parentOptions(spec);
  const served = await serve(options, { authenticate: byHeader, ...serverOptions });
  const client = clientOf(served.url, { defaultHeaders: { "x-user": "ann" } });
  await client.runs.wait("t", "agent", { input: say(START), ifNotExists: "create" });
  await held.reached();
  const settled = () => until(() => served.logs.find(({ event }) => event === "background_task"));
  return { ...served, client, held, options, settled, threads: options.checkpointer.threads };
}

test("with wakeParent, a finished task gives its idle parent a run, as the same owner", async () => {
  const { client, held } = await started({ wakeParent: true });
  held.open();
  const woken = await until(async () => (await client.runs.list("t")).find(({ metadata }) => metadata?.woken_by));
  expect(texts(await client.runs.join("t", woken.run_id)).at(-1)).toMatch(
    /^Heard: These background tasks have ended.*success/s,
  );
});

test.for([
  ["without the option", {}, "hello"],
  ["while it waits for an approval", { wakeParent: true }, WRITE],
] as const)("a parent is not woken %s", async ([, spec, text]) => {
  const { client, held, server, options } = await started(spec, { drainMs: 60_000 });
  await client.runs.wait("t", "agent", { input: say(text) });
  held.open();
  await server.close();
  expect(await options.checkpointer.sql.read("SELECT run_id FROM keelson_runs")).toHaveLength(2);
});

test("outside a server, wakeParent says that it cannot work", async () => {
  const { held, options } = parentOptions({ wakeParent: true, onSettled: () => events.push("settled") });
  const events: unknown[] = [];
  const config = { configurable: { thread_id: "t" }, onEvent: (event: any) => events.push(event.code) };
  await createDeepAgent({ model: scriptedModel(obedient), ...options } as any).invoke(say(START), config);
  held.open();
  await until(() => events.includes("settled"));
  expect(events).toContain("CANNOT_WAKE");
});

test("deleting a thread stops its task and deletes the task's thread, and no other", async () => {
  const { client, settled, threads } = await started();
  await client.threads.create({ threadId: "t:task:0123456789ab" });
  await client.threads.delete("t");
  expect(await settled()).toMatchObject({ status: "stopped" });
  expect((await threads.list()).threads.map(({ id }) => id)).toEqual(["t:task:0123456789ab"]);
});

test("threads.delete in code does the same", async () => {
  const { settled, threads } = await started();
  await threads.create({ id: "t:task:other" });
  expect(await threads.delete("t")).toBe(true);
  expect(await settled()).toMatchObject({ status: "stopped" });
  expect((await threads.list()).threads.map(({ id }) => id)).toEqual(["t:task:other"]);
});

test("shutdown waits for a task", async () => {
  const { server, held, logs } = await started({}, { drainMs: 60_000 });
  const closing = server.close();
  held.open();
  await closing;
  expect(logs.at(-1)).toMatchObject({ event: "background_task", status: "success" });
});

test("a task that shutdown stopped goes on at its parent's next turn", async () => {
  const { server, held, options, logs } = await started();
  await server.close();
  expect(logs.at(-1)).toMatchObject({ event: "background_task", status: "stopped" });
  held.open();
  const next = await serve(options);
  await next.client.runs.wait("t", "agent", { input: say("Any news?") });
  expect(await until(() => next.logs.find(({ event }) => event === "background_task"))).toMatchObject({
    status: "success",
  });
});
