import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../../packages/storage/test/postgres-server.ts";
import { LEDGER_AGENT, startCommand } from "../test/command.ts";
import { clientOf, say, tempFolder, texts, until } from "../test/kit.ts";
import { ledgerOf } from "../test/ledger.ts";
import { startRedis } from "../test/redis-server.ts";

const THREADS = Array.from({ length: 50 }, (_, n) => `thread-${n}`);
/** The tool holds an order that ends in "!" until the test lets it go. */
const ordersOf = (thread: string) =>
  [1, 2, 3, 4].map((n) => `${thread}/${n}${n === 2 && thread.endsWith("0") ? "!" : ""}`);

/** The most runs that any thread had at once. A killed process's runs end with it. */
function mostAtOnce(ledger: any[]): number {
  let open: any[] = [];
  let most = 0;
  for (const entry of ledger) {
    if (entry.killed) open = open.filter(({ pid }) => pid !== entry.killed);
    if (entry.ended)
      open.splice(
        open.findIndex(({ began, pid }) => began === entry.ended && pid === entry.pid),
        1,
      );
    if (!entry.began) continue;
    open.push(entry);
    most = Math.max(most, open.filter(({ began }) => began === entry.began).length);
  }
  return most;
}

test("200 runs on 50 threads outlast a killed worker, a killed server and a restart of Redis", {
  timeout: 600_000,
}, async () => {
  const [postgres, redis, folder] = [await startPostgres(), await startRedis(), tempFolder()];
  onTestFinished(() => Promise.all([postgres.stop(), redis.stop()]).then(() => {}));
  const shared = ["--model", "offline", "--agent", LEDGER_AGENT, "--postgres", postgres.url, "--redis", redis.url];
  const servers = [0, 1].map(() => startCommand(folder, ["serve", "--port", "0", ...shared]));
  const workers = [0, 1].map(() => startCommand(folder, ["worker", "--concurrency", "12", ...shared]));
  const [doomed = "", lasting = ""] = await Promise.all([...servers, ...workers].map((each) => each.ready()));
  const clients = [doomed, lasting].map((url) => clientOf(url));

  // As a load balancer would, this sends a reader to the other server once the first is gone.
  let current = doomed;
  const balanced = clientOf(doomed, {
    callerOptions: {
      maxRetries: 0,
      maxConcurrency: Infinity,
      fetch: (url: string, init: RequestInit) => fetch(url.replace(doomed, current), init),
    },
  });
  const runs = await Promise.all(
    THREADS.map(async (thread) => {
      const accepted = [];
      for (const [place, order] of ordersOf(thread).entries()) {
        const body = { input: say(order), ifNotExists: "create" as const };
        accepted.push({ order, ...(await (clients[place % 2] as any).runs.create(thread, "agent", body)) });
      }
      return accepted;
    }),
  ).then((all) => all.flat());
  const readers = runs.map(({ thread_id, run_id, order }) => {
    const events: any[] = [];
    const read = async () => {
      for await (const event of balanced.runs.joinStream(thread_id, run_id)) events.push(event);
    };
    return { thread_id, run_id, order, events, done: read() };
  });

  const isHeld = ({ paid }: any) => paid?.endsWith("!");
  const inTool = await until(() => ledgerOf(folder).find(isHeld), 120_000);
  const held = readers.find(({ order }) => order === inTool.paid) as (typeof readers)[number];
  await until(() => held.events.some(({ data }) => data.tick > 0));
  current = lasting;
  await servers[0]?.stop("SIGKILL");
  const victim = workers.find(({ pid }) => pid === inTool.pid) as (typeof workers)[number];
  await victim.stop("SIGKILL");
  appendFileSync(join(folder, "ledger"), `${JSON.stringify({ killed: victim.pid })}\n`);
  expect(readers.filter(({ events }) => events.at(-1)?.event !== "end").length).toBeGreaterThan(20);
  await redis.restart();
  writeFileSync(join(folder, "release"), "");
  await Promise.all(readers.map(({ done }) => done));

  const [client, ledger] = [clientOf(lasting), ledgerOf(folder)];
  const paid = ledger.flatMap((entry) => entry.paid ?? []);
  for (const thread of THREADS) {
    expect((await client.runs.list(thread)).map(({ status }) => status)).toEqual(Array(4).fill("success"));
    // A call that the kill cut short is not run again, and the model is told that its outcome is unknown.
    const result = (order: string) => expect.stringMatching(paid.includes(order) ? /^paid$|unknown/ : /unknown/);
    const said = texts((await client.threads.getState(thread)).values);
    expect(said).toEqual(ordersOf(thread).flatMap((order) => [order, "", result(order), `Settled ${order}`]));
  }
  expect(paid).toEqual([...new Set(paid)]);
  expect(mostAtOnce(ledger)).toBe(1);
  expect(new Set(ledger.flatMap((entry) => entry.pid ?? [])).size).toBe(2);
  expect(held.events.filter(({ event }) => event === "metadata").map(({ data }) => data.attempt)).toEqual([1, 2]);

  for (const { thread_id, run_id, events } of readers) {
    const stored = [];
    for await (const event of client.runs.joinStream(thread_id, run_id)) stored.push(event);
    expect(events).toEqual(stored);
    expect(events.map(({ event }) => event)).not.toContain("gap");
  }
  const survivors = [servers[1], ...workers.filter((each) => each !== victim)];
  expect(await Promise.all(survivors.map((each) => each?.stop("SIGTERM")))).toEqual([0, 0]);
});
