import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { postgresCheckpointer } from "keelson/postgres";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../../packages/storage/test/postgres-server.ts";
import { collect, gate, say, serve, texts, until } from "../test/kit.ts";

/** A way to the database that the test can close, for longer than its clients retry. */
async function relayTo(target: string) {
  const [url, sockets] = [new URL(target), new Set<Socket>()];
  const upstream = Number(url.port);
  const relay = createServer((near) => {
    const far = connect(upstream, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  const open = (port = Number(url.port)) => once(relay.listen(port, "127.0.0.1"), "listening");
  const cut = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  await open(0);
  url.port = String((relay.address() as any).port);
  return { url: url.href, open, cut };
}

test("a run outlasts a long outage of PostgreSQL, and repeats no effect", { timeout: 180_000 }, async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const [relay, held] = [await relayTo(postgres.url), gate()];
  const checkpointer = await postgresCheckpointer(relay.url);
  onTestFinished(() => checkpointer.close());
  const { client, send, logs, thread } = await serve({ tools: [held.tool] }, { checkpointer });
  const id = await thread();
  const { run_id } = await client.runs.create(id, "agent", { input: say("call hold") });
  const queued = await client.runs.create(id, "agent", { input: say("next") });
  await held.reached();

  relay.cut();
  held.open();
  const replies = await Promise.all([send("GET", "/ok"), send("GET", `/threads/${id}`)]);
  expect(replies.map(({ status }) => status)).toEqual([503, 503]);
  await until(() => logs.some((entry) => entry.event === "worker_error" && entry.run_id === run_id), 90_000);
  await relay.open();

  expect(texts(await client.runs.join(id, queued.run_id)).slice(-2)).toEqual(["next", "Heard: next"]);
  const events = await collect(client.runs.joinStream(id, run_id));
  expect(events.flatMap(({ data }) => data.attempt ?? []).at(-1)).toBe(2);
  expect([events.at(-1).data.status, held.state.entered]).toEqual(["success", 1]);
});
