import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { describe, expect, it, onTestFinished } from "vitest";
import { obedientAgent, on, say, texts } from "./agents.ts";
import { type NewPlace, open } from "./places.ts";

const BUSY = { code: "THREAD_BUSY" };

async function startHolder(place, leaseMs) {
  const child = fork(new URL("holder-process.ts", import.meta.url), [place, `${leaseMs}`], {
    execArgv: ["--import", "tsx"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = once(child, "exit").then(([code]) => [`exited with ${code}`]);
  const reply = async () => (await Promise.race([once(child, "message"), ended]))[0];
  expect(await reply()).toBe("holding");
  const write = (blockMs = 0) => child.send(blockMs) && reply();
  return { child, write };
}

const moveToAnotherHost = ({ sql }) =>
  sql.write(["UPDATE keelson_leases SET holder = ?", ['{"host":"elsewhere","pid":1}']]);

export function leaseSuite(newPlace: NewPlace) {
  describe("leases", () => {
    it("make runs take turns, and lose none", async () => {
      const place = newPlace();
      const savers = await Promise.all([open(place), open(place), open(place)]);
      const agents = savers.map((saver) => obedientAgent(saver, { work: () => sleep(20) }).agent);
      await Promise.all(
        agents.flatMap((agent, n) => ["a", "b"].map((each) => agent.invoke(say(`work ${each}${n}`), on("t")))),
      );
      const all = texts(await savers[0].threads.read("t"));
      expect(all).toHaveLength(24);
      for (let at = 0; at < 24; at += 4) expect(all[at + 3]).toBe(`re: ${all[at]}`);
    });

    it("fail a second run if asked to, and let a waiting one be aborted", async () => {
      const place = newPlace();
      await (await open(place)).leaseThread("t");
      const { agent } = obedientAgent(await open(place, { ifBusy: "fail" }));
      await expect(agent.invoke(say("hello"), on("t"))).rejects.toMatchObject(BUSY);
      const waiting = agent.invoke(say("hello"), { ...on("t"), ifBusy: "wait", signal: AbortSignal.timeout(50) });
      await expect(waiting).rejects.toMatchObject({ name: "TimeoutError" });
      expect(texts(await agent.invoke(say("hello"), on("other")))).toHaveLength(2);
    });

    it("pass at once from a holder that has died on this host", async () => {
      const place = newPlace();
      const { child } = await startHolder(place, 600_000);
      const checkpointer = await open(place, { ifBusy: "fail" });
      await expect(checkpointer.leaseThread("t")).rejects.toMatchObject(BUSY);
      child.kill("SIGKILL");
      await once(child, "exit");
      expect((await checkpointer.leaseThread("t")).signal.aborted).toBe(false);
    });

    it("stay with a holder whose event loop is blocked, but not with one that is suspended", async () => {
      const place = newPlace();
      const { child, write } = await startHolder(place, 100);
      const checkpointer = await open(place);
      const blocked = write(700);
      await expect(checkpointer.leaseThread("t", { signal: AbortSignal.timeout(600) })).rejects.toThrow();
      expect(await blocked).toBe("written");
      if (process.platform !== "linux") return;

      // It is suspended while it blocks, and so outside any transaction.
      const late = write(1500);
      await sleep(300);
      child.kill("SIGSTOP");
      await checkpointer.leaseThread("t");
      const { checkpointId } = await checkpointer.threads.get("t");
      child.kill("SIGCONT");
      expect(await late).toBe("LEASE_LOST");
      expect(await checkpointer.threads.get("t")).toMatchObject({ checkpointId });
    });

    it("are renewed by a heartbeat, and pass from another host when it stops", async () => {
      const place = newPlace();
      const { child } = await startHolder(place, 1000);
      const checkpointer = await open(place);
      await moveToAnotherHost(checkpointer);
      await expect(checkpointer.leaseThread("t", { signal: AbortSignal.timeout(1500) })).rejects.toThrow();
      child.kill("SIGKILL");
      expect((await checkpointer.leaseThread("t", { signal: AbortSignal.timeout(20_000) })).signal.aborted).toBe(false);
    });

    it("pass from a worker thread that has ended in a process that lives on", async () => {
      const place = newPlace();
      const script = `require("tsx/cjs");
        const { parentPort, workerData } = require("node:worker_threads");
        parentPort.postMessage(require(workerData).thisProcess());`;
      const workerData = fileURLToPath(new URL("../src/threads/holder.ts", import.meta.url));
      const [holder] = await once(new Worker(script, { eval: true, workerData }), "message");
      const checkpointer = await open(place, { ifBusy: "fail" });
      await checkpointer.sql.write([
        "INSERT INTO keelson_leases VALUES ('t', 'token', ?, ?)",
        [holder, Date.now() - 1000],
      ]);
      expect((await checkpointer.leaseThread("t")).signal.aborted).toBe(false);
    });

    it("stop the run that has lost one, in the middle of a tool", async () => {
      const checkpointer = await open(newPlace(), { leaseMs: 100 });
      const work = async (signal) => {
        await checkpointer.sql.write(["UPDATE keelson_leases SET token = 'another'"]);
        await sleep(60_000, undefined, { signal });
      };
      await expect(obedientAgent(checkpointer, { work }).agent.invoke(say("work x"), on("t"))).rejects.toMatchObject({
        code: "LEASE_LOST",
      });
      expect(await checkpointer.sql.read("SELECT token FROM keelson_leases")).toEqual([{ token: "another" }]);
    });

    it("are given up by close(), which stops the run", async () => {
      const place = newPlace();
      const checkpointer = await open(place);
      const { agent } = obedientAgent(checkpointer, { work: () => checkpointer.close() });
      await expect(agent.invoke(say("work x"), on("t"))).rejects.toMatchObject({ code: "DATABASE_CLOSED" });
      await checkpointer.close();
      await expect(checkpointer.threads.list()).rejects.toMatchObject({ code: "DATABASE_CLOSED" });
      expect(await (await open(place)).threads.get("t")).toMatchObject({ status: "unfinished" });
    });
  });
}
