import { randomUUID } from "node:crypto";
import { createDeepAgent } from "keelson";
import { postgresCheckpointer } from "keelson/postgres";
import { createWorker } from "keelson/server";
import { scriptedModel } from "keelson/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type PostgresServer, startPostgres } from "../../../../packages/storage/test/postgres-server.ts";
import { collect, gate, obedient, say, serve, texts } from "../../test/kit.ts";
import { startRedis } from "../../test/redis-server.ts";

let postgres: PostgresServer;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

/** Two servers and a worker, which share nothing but PostgreSQL and a Redis that forgets. */
async function cluster({ drainMs = 0 } = {}) {
  const redis = await startRedis({ persistent: false });
  onTestFinished(redis.stop);
  const [schema, held] = [randomUUID(), gate()];
  const agent = createDeepAgent({
    model: scriptedModel(obedient),
    tools: [held.tool],
    interruptOn: { write_file: true },
  });
  const parts = async () => {
    const checkpointer = await postgresCheckpointer(postgres.url, { schema });
    onTestFinished(() => checkpointer.close());
    return { agents: { agent }, checkpointer, redis: redis.url };
  };
  const startWorker = async () => {
    const worker = await createWorker({ ...(await parts()), drainMs, log: () => {} });
    onTestFinished(worker.close);
    return worker;
  };
  const [a, b, worker] = await Promise.all([serve({}, await parts()), serve({}, await parts()), startWorker()]);
  return { a, b, worker, startWorker, redis, held, id: await a.thread() };
}

test("one server steers, rolls back and approves what another accepted", async () => {
  const { a, b, held, id } = await cluster();
  await a.client.runs.create(id, "agent", { input: say("call hold") });
  await held.reached();
  const second = await b.client.runs.create(id, "agent", { input: say("call hold"), multitaskStrategy: "rollback" });
  await held.reached(2);
  expect(await a.json("POST", `/threads/${id}/steer`, { text: "left" })).toEqual({ live: true });
  held.open();
  await a.client.runs.join(id, second.run_id);

  const write =
    'call task {"subagent_type":"general-purpose","description":"call write_file {\\"file_path\\":\\"/a\\",\\"content\\":\\"A\\"}"}';
  expect(
    texts(await a.client.runs.wait(id, "agent", { input: say("ok") })).filter((text) =>
      ["call hold", "left"].includes(text),
    ),
  ).toEqual(["call hold", "left"]);
  const paused: any = await a.client.runs.wait(id, "agent", { input: say(write) });
  expect(
    await b.client.runs.wait(id, "agent", { command: { resume: { decisions: [{ type: "approve" }] } } }),
  ).toHaveProperty(["files", "/a"]);
  const subagent = await b.json("GET", `/threads/${id}/subagents/${paused.messages.at(-1).tool_calls[0].id}`);
  expect(subagent.messages).toHaveLength(4);
  await b.client.threads.delete(id);
  expect(await a.client.threads.count()).toBe(0);
});

test("of runs that reject each other on two servers, exactly one is accepted", async () => {
  const { a, b, id } = await cluster();
  const tries = [a, b, a, b, a, b, a, b].map(({ client }) =>
    client.runs.create(id, "agent", { input: say("call hold"), multitaskStrategy: "reject" }),
  );
  expect((await Promise.allSettled(tries)).filter(({ status }) => status === "fulfilled")).toHaveLength(1);
});

test("a worker that shuts down hands its run to another", async () => {
  const { a, worker, startWorker, held, id } = await cluster();
  const { run_id } = await a.client.runs.create(id, "agent", { input: say("call hold") });
  await held.reached();
  await worker.close();
  await startWorker();
  const events = await collect(a.client.runs.joinStream(id, run_id));
  expect(events.flatMap(({ data }) => data.attempt ?? [])).toEqual([1, 2]);
  expect([events.at(-1).data.status, held.state.entered]).toEqual(["success", 1]);
});

test("when Redis loses all it had, runs still finish, and readers are told of the gap", async () => {
  const { a, b, redis, held, id } = await cluster();
  const first = await a.client.runs.create(id, "agent", { input: say("call hold") });
  await held.reached();
  await expect.poll(async () => (await a.send("GET", "/ok")).status).toBe(200);
  await a.client.runs.joinStream(id, first.run_id).next();
  await redis.kill();
  await expect.poll(async () => (await a.send("GET", "/ok")).status).toBe(503);
  const during = await b.client.runs.create("other", "agent", { input: say("meanwhile"), ifNotExists: "create" });
  await redis.restart(0);
  held.open();

  expect(texts(await a.client.runs.join("other", during.run_id))).toEqual(["meanwhile", "Heard: meanwhile"]);
  const events = await collect(b.client.runs.joinStream(id, first.run_id));
  expect([events[0].event, events.at(-1).data.status, held.state.entered]).toEqual(["gap", "success", 1]);
});

test("without Redis, a worker still shuts down, and a new one says what is wrong", async () => {
  const { worker, startWorker, redis } = await cluster();
  await redis.kill();
  await worker.close();
  await expect(startWorker()).rejects.toMatchObject({ code: "REDIS_UNAVAILABLE" });
});
