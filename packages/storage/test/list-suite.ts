import { describe, expect, it } from "vitest";
import { approve, on, plain, say, stateOf } from "./agents.ts";
import { type NewPlace, setUp } from "./places.ts";

export function listSuite(newPlace: NewPlace) {
  describe("the thread list", () => {
    it("shows the title, todo progress, usage and times", async () => {
      const { agent, threads } = await setUp(newPlace);
      const start = Date.now() - 1000;
      await agent.invoke(say("plan the\n\tparty\x1b[2J"), on("t"));
      await agent.invoke(say("plan"), on("t"));
      const thread = await threads.get("t");
      expect(thread).toMatchObject({ title: "plan the party [2J", status: "idle", todos: { completed: 1, total: 2 } });
      expect(thread.usage).toMatchObject({ modelCalls: 4, toolCalls: { write_todos: 2 } });
      expect(Date.parse(thread.createdAt)).toBeGreaterThan(start);
      expect(thread.updatedAt > thread.createdAt).toBe(true);
      expect(await threads.get("other")).toBeUndefined();
    });

    it("tells the five statuses apart, and filters by them", async () => {
      const stop = new AbortController();
      const { agent, threads } = await setUp(newPlace, {
        async work() {
          expect((await threads.list({ status: "busy" })).threads.map(({ id }) => id)).toEqual(["unfinished"]);
          stop.abort();
        },
      });
      await agent.invoke(say("hello"), on("idle"));
      await agent.invoke(say("delegate send Ann"), on("waiting"));
      await expect(agent.invoke(say("fail"), on("error"))).rejects.toThrow("down");
      await expect(agent.invoke(say("work x"), { ...on("unfinished"), signal: stop.signal })).rejects.toThrow();
      expect(stop.signal.aborted).toBe(true);
      for (const status of ["idle", "waiting", "error", "unfinished"]) {
        expect((await threads.list({ status })).threads).toMatchObject([{ id: status, status }]);
      }
      await agent.invoke(approve(), on("waiting"));
      expect((await threads.list({ status: ["idle", "busy"] })).total).toBe(2);
    });

    it.each(["async", "exit"])("sees an approval that was stored with durability %s", async (durability) => {
      const { agent, threads } = await setUp(newPlace);
      await agent.invoke(say("write a, send Ann"), { ...on("t"), durability });
      expect(await threads.get("t")).toMatchObject({ status: "waiting" });
      const state = plain(await agent.invoke(approve(), { ...on("t"), durability }));
      expect(await threads.get("t")).toMatchObject({ status: "idle" });
      expect(await stateOf(agent, "t")).toEqual(state);
    });

    it("pages, searches and filters", async () => {
      const { threads } = await setUp(newPlace);
      await threads.create({
        id: "a",
        title: "Été 100%",
        owner: "ann",
        metadata: { tags: ["x", "y"], 'a"b': { n: 1, m: 2 } },
      });
      await threads.create({ id: "b", title: "été 1000", owner: "bob", metadata: { tags: ["y"], n: "1" } });
      await threads.create({ id: "c" });
      const ids = async (query) =>
        (await threads.list({ sortBy: "id", order: "asc", ...query })).threads.map(({ id }) => id);
      expect(await threads.list({ sortBy: "id", limit: 1, offset: 1 })).toMatchObject({
        total: 3,
        threads: [{ id: "b" }],
      });
      expect(await ids({ search: "ÉTÉ", limit: Infinity })).toEqual(["a", "b"]);
      expect(await ids({ search: "100%" })).toEqual(["a"]);
      expect(await ids({ search: "' OR 1=1 --" })).toEqual([]);
      expect(await ids({ owner: "bob" })).toEqual(["b"]);
      expect(await ids({ metadata: { tags: ["y"] } })).toEqual(["a", "b"]);
      expect(await ids({ metadata: { 'a"b': { m: 2 } } })).toEqual(["a"]);
      expect(await ids({ metadata: { n: 1 } })).toEqual([]);
    });

    it("keeps what was set on an empty thread through its runs, and merges metadata", async () => {
      const { agent, threads } = await setUp(newPlace);
      const { id } = await threads.create({ owner: "ann", metadata: { a: 1, b: 2 } });
      expect(await threads.read(id)).toMatchObject({ messages: [] });
      await agent.invoke(say("hello"), on(id));
      await Promise.all([
        threads.update(id, { metadata: { b: undefined, c: 3 } }),
        threads.update(id, { metadata: { d: 4 } }),
      ]);
      expect(await threads.get(id)).toMatchObject({ title: "hello", owner: "ann" });
      expect((await threads.update(id, { title: "Mine" })).metadata).toEqual({ a: 1, c: 3, d: 4 });
      expect((await threads.list({ search: "mine" })).total).toBe(1);
    });

    it("refuses bad input with a code", async () => {
      const { threads } = await setUp(newPlace);
      await threads.create({ id: "t" });
      await expect(threads.create({ id: "t" })).rejects.toMatchObject({ code: "THREAD_EXISTS" });
      for (const operation of ["read", "export", "fork"]) {
        await expect(threads[operation]("none")).rejects.toMatchObject({ code: "THREAD_NOT_FOUND" });
      }
      await expect(threads.fork("t", { checkpointId: "x" })).rejects.toMatchObject({ code: "CHECKPOINT_NOT_FOUND" });
      await expect(threads.list({ serach: "x" })).rejects.toThrow('Did you mean "search"');
      const bad = [
        threads.list({ order: "asc; DROP TABLE x" }),
        threads.list({ limit: -1 }),
        threads.create({ id: "" }),
        threads.create({ metadata: { a: "\0" } }),
        threads.create({ metadata: { a: 1n } }),
        threads.prune({ keep: 0 }),
        threads.prune({ before: new Date("soon") }),
      ];
      for (const { reason } of await Promise.allSettled(bad)) expect(reason).toMatchObject({ code: "INVALID_OPTION" });
    });
  });
}
