import { describe, expect, it } from "vitest";
import { approve, historyOf, on, say, stateOf, TODOS, texts } from "./agents.ts";
import { type NewPlace, setUp } from "./places.ts";

export function copySuite(newPlace: NewPlace) {
  describe("reading, copying and deleting", () => {
    it("reads messages, todos and interrupts without an agent", async () => {
      const { agent, threads } = await setUp(newPlace);
      await agent.invoke(say("plan"), on("t"));
      const { checkpointId } = await threads.get("t");
      const paused = await agent.invoke(say("send Ann"), on("t"));
      const now = await threads.read("t");
      expect(texts(now)).toEqual(texts(paused));
      expect(now).toMatchObject({ todos: TODOS, interrupts: [{ id: paused.__interrupt__[0].id }] });
      expect(texts(await threads.read("t", { checkpointId })).at(-1)).toBe("re: plan");
    });

    it("forks at every checkpoint to the state that it had, and the fork outlives its source", async () => {
      const { agent, threads, checkpointer } = await setUp(newPlace);
      await agent.invoke(say("plan+write a 900, delegate write b"), on("t"));
      const expected = new Map();
      for (const id of await historyOf(checkpointer, "t")) {
        expected.set(id, await stateOf(agent, "t", { checkpoint_id: id }));
        await threads.fork("t", { id, checkpointId: id });
      }
      expect(await threads.delete("t")).toBe(true);
      for (const [id, state] of expected) expect(await stateOf(agent, id)).toEqual(state);
    });

    it("takes a waiting approval along in a fork and in an export", async () => {
      const { agent, threads, log } = await setUp(newPlace);
      await threads.create({ id: "t", owner: "ann", metadata: { a: 1 } });
      await agent.invoke(say("delegate work first; send Ann"), on("t"));
      expect(await threads.fork("t", { id: "copy" })).toMatchObject({
        status: "waiting",
        owner: "ann",
        metadata: { a: 1 },
      });
      await agent.invoke(approve(), on("copy"));
      expect(log).toEqual(["work first", "send Ann"]);

      const other = await setUp(newPlace);
      const file = `\uFEFF${JSON.stringify(await threads.export("t"), null, 2).replaceAll("\n", "\r\n")}\r\n`;
      expect(await other.threads.import(file)).toEqual({ ...(await threads.get("t")), updatedAt: expect.any(String) });
      await other.agent.invoke(approve(), on("t"));
      expect(other.log).toEqual(["send Ann"]);
      await expect(other.threads.import(file)).rejects.toMatchObject({ code: "THREAD_EXISTS" });
    });

    it("imports nothing of a damaged export", async () => {
      const { agent, threads } = await setUp(newPlace);
      await agent.invoke(say("write a 900"), on("t"));
      const good = await threads.export("t");
      const [first, ...rest] = good.checkpoints;
      const damaged = [
        JSON.stringify(good).slice(0, -50),
        { messages: [] },
        { ...good, writes: [{}] },
        { ...good, values: [] },
        { ...good, checkpoints: [] },
        { ...good, checkpoints: [{ ...first, checkpoint: "{" }, ...rest] },
        { ...good, checkpoints: [{ ...first, parent: rest.at(-1).id }, ...rest] },
      ];
      for (const each of damaged)
        await expect(threads.import(each, { id: "new" })).rejects.toMatchObject({ code: "INVALID_EXPORT" });
      await expect(threads.import({ ...good, format: 99 })).rejects.toMatchObject({ code: "NEWER_FORMAT" });
      expect((await threads.list()).total).toBe(1);
    });

    it("deletes every row, but not under a run", async () => {
      const { agent, threads, checkpointer } = await setUp(newPlace);
      await agent.invoke(say("delegate write a 900"), on("t"));
      const lease = await checkpointer.leaseThread("t");
      await expect(threads.delete("t")).rejects.toMatchObject({ code: "THREAD_BUSY" });
      expect(await threads.prune()).toEqual({ threads: 0, checkpoints: 0, busy: ["t"] });
      const deleting = threads.delete("t", { ifBusy: "wait" });
      await lease.release();
      expect([await deleting, await threads.delete("t")]).toEqual([true, false]);
      for (const table of ["checkpoints", "{writes}", "checkpoint_blobs", "keelson_threads", "keelson_leases"]) {
        expect(await checkpointer.sql.read(`SELECT 1 FROM ${table}`)).toEqual([]);
      }
    });

    it("rolls back to a mark, even one taken while a subagent waited", async () => {
      const { agent, threads, log } = await setUp(newPlace);
      const empty = await threads.mark("t");
      await agent.invoke(say("plan, delegate send Ann; send Bob"), on("t"));
      const rows = async () => {
        const { checkpoints, values, writes } = await threads.export("t");
        return [checkpoints, values, writes].map((each) => each.map((row) => JSON.stringify(row)).sort());
      };
      const before = await rows();
      const mark = JSON.parse(JSON.stringify(await threads.mark("t")));
      for (const approvals of [1, 2]) {
        for (let each = 0; each < approvals; each++) await agent.invoke(approve(), on("t"));
        expect(await threads.rollback("t", mark)).toMatchObject({ status: "waiting" });
        expect(await rows()).toEqual(before);
      }
      expect(log).toEqual(["send Ann", "send Ann", "send Bob"]);
      expect(await threads.rollback("t", empty)).toMatchObject({ status: "idle", checkpointId: undefined });
      expect(await rows()).toEqual([[], [], []]);
    });
  });
}
