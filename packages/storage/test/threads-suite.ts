import { createPlanAgent, createTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, it } from "vitest";
import { z } from "zod/v4";
import { approve, historyOf, obedientAgent, on, plain, say, TODOS, texts } from "./agents.ts";
import { type NewPlace, open } from "./places.ts";

const code = (name) => ({ code: name });
const stateOf = async (agent, id, more) => plain((await agent.getState(on(id, more))).values);

export function threadsSuite(newPlace: NewPlace) {
  async function setUp(options) {
    const place = newPlace();
    const checkpointer = await open(place);
    const reopen = async () => obedientAgent(await open(place), options);
    return { checkpointer, threads: checkpointer.threads, reopen, ...obedientAgent(checkpointer, options) };
  }

  describe("the thread list", () => {
    it("shows the title, todo progress, usage and times", async () => {
      const { agent, threads } = await setUp();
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
      const { agent, threads } = await setUp({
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
      const { agent, threads } = await setUp();
      await agent.invoke(say("write a, send Ann"), { ...on("t"), durability });
      expect(await threads.get("t")).toMatchObject({ status: "waiting" });
      const state = plain(await agent.invoke(approve(), { ...on("t"), durability }));
      expect(await threads.get("t")).toMatchObject({ status: "idle" });
      expect(await stateOf(agent, "t")).toEqual(state);
    });

    it("pages, searches and filters", async () => {
      const { threads } = await setUp();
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
      const { agent, threads } = await setUp();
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
      const { threads } = await setUp();
      await threads.create({ id: "t" });
      await expect(threads.create({ id: "t" })).rejects.toMatchObject(code("THREAD_EXISTS"));
      for (const operation of ["read", "export", "fork"]) {
        await expect(threads[operation]("none")).rejects.toMatchObject(code("THREAD_NOT_FOUND"));
      }
      await expect(threads.fork("t", { checkpointId: "x" })).rejects.toMatchObject(code("CHECKPOINT_NOT_FOUND"));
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
      for (const { reason } of await Promise.allSettled(bad)) expect(reason).toMatchObject(code("INVALID_OPTION"));
    });
  });

  describe("reading, copying and deleting", () => {
    it("reads messages, todos and interrupts without an agent", async () => {
      const { agent, threads } = await setUp();
      await agent.invoke(say("plan"), on("t"));
      const { checkpointId } = await threads.get("t");
      const paused = await agent.invoke(say("send Ann"), on("t"));
      const now = await threads.read("t");
      expect(texts(now)).toEqual(texts(paused));
      expect(now).toMatchObject({ todos: TODOS, interrupts: [{ id: paused.__interrupt__[0].id }] });
      expect(texts(await threads.read("t", { checkpointId })).at(-1)).toBe("re: plan");
    });

    it("forks at every checkpoint to the state that it had, and the fork outlives its source", async () => {
      const { agent, threads, checkpointer } = await setUp();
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
      const { agent, threads, log } = await setUp();
      await threads.create({ id: "t", owner: "ann", metadata: { a: 1 } });
      await agent.invoke(say("delegate work first; send Ann"), on("t"));
      expect(await threads.fork("t", { id: "copy" })).toMatchObject({
        status: "waiting",
        owner: "ann",
        metadata: { a: 1 },
      });
      await agent.invoke(approve(), on("copy"));
      expect(log).toEqual(["work first", "send Ann"]);

      const other = await setUp();
      const file = `\uFEFF${JSON.stringify(await threads.export("t"), null, 2).replaceAll("\n", "\r\n")}\r\n`;
      expect(await other.threads.import(file)).toEqual({ ...(await threads.get("t")), updatedAt: expect.any(String) });
      await other.agent.invoke(approve(), on("t"));
      expect(other.log).toEqual(["send Ann"]);
      await expect(other.threads.import(file)).rejects.toMatchObject(code("THREAD_EXISTS"));
    });

    it("imports nothing of a damaged export", async () => {
      const { agent, threads } = await setUp();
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
        await expect(threads.import(each, { id: "new" })).rejects.toMatchObject(code("INVALID_EXPORT"));
      await expect(threads.import({ ...good, format: 99 })).rejects.toMatchObject(code("NEWER_FORMAT"));
      expect((await threads.list()).total).toBe(1);
    });

    it("deletes every row, but not under a run", async () => {
      const { agent, threads, checkpointer } = await setUp();
      await agent.invoke(say("delegate write a 900"), on("t"));
      const lease = await checkpointer.leaseThread("t");
      await expect(threads.delete("t")).rejects.toMatchObject(code("THREAD_BUSY"));
      expect(await threads.prune()).toEqual({ threads: 0, checkpoints: 0, busy: ["t"] });
      const deleting = threads.delete("t", { ifBusy: "wait" });
      await lease.release();
      expect([await deleting, await threads.delete("t")]).toEqual([true, false]);
      for (const table of ["checkpoints", "{writes}", "checkpoint_blobs", "keelson_threads", "keelson_leases"]) {
        expect(await checkpointer.sql.read(`SELECT 1 FROM ${table}`)).toEqual([]);
      }
    });

    it("rolls back to a mark, even one taken while a subagent waited", async () => {
      const { agent, threads, log } = await setUp();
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

  describe("pruning", () => {
    it("keeps the state and a subagent's waiting approval, and drops the rest", async () => {
      const { agent, threads, checkpointer, reopen } = await setUp();
      await agent.invoke(say("plan+write a 900, delegate write b"), on("t"));
      await agent.invoke(say("another branch"), on("t", { checkpoint_id: (await historyOf(checkpointer, "t"))[1] }));
      await agent.invoke(say("delegate work first; send Ann"), on("t"));
      const [state, info, all] = [
        await stateOf(agent, "t"),
        await threads.get("t"),
        await historyOf(checkpointer, "t", {}),
      ];
      const { checkpoints } = await threads.prune();
      await checkpointer.vacuum();
      expect(await historyOf(checkpointer, "t")).toHaveLength(1);
      expect(await historyOf(checkpointer, "t", {})).toHaveLength(all.length - checkpoints);
      expect(await threads.get("t")).toEqual(info);
      expect(await threads.prune()).toMatchObject({ threads: 0 });

      const next = await reopen();
      expect(await stateOf(next.agent, "t")).toEqual(state);
      await next.agent.invoke(approve(), on("t"));
      expect(next.log).toEqual(["send Ann"]);
      await threads.prune();
      expect(await historyOf(checkpointer, "t", {})).toHaveLength(1);
    });

    it("spares the checkpoints that it is told to", async () => {
      const { agent, threads, checkpointer } = await setUp();
      await agent.invoke(say("write a, write b"), on("t"));
      const ids = await historyOf(checkpointer, "t");
      const third = await stateOf(agent, "t", { checkpoint_id: ids[2] });
      expect(await threads.prune({ before: new Date(0) })).toMatchObject({ checkpoints: 0 });
      await threads.prune({ id: "t", keep: 3, before: new Date(Date.now() + 1000) });
      expect(await historyOf(checkpointer, "t")).toEqual(ids.slice(0, 3));
      expect(await stateOf(agent, "t", { checkpoint_id: ids[2] })).toEqual(third);
    });

    it("keeps a plan that waits between its steps", async () => {
      const checkpointer = await open(newPlace());
      const ran = [];
      const tools = ["draft", "send"].map((name) =>
        createTool({ name, description: name, schema: z.object({}), run: () => `step ${ran.push(name)}` }),
      );
      const steps = [
        { id: "a", description: "Draft", tool: "draft", args: {} },
        { id: "b", description: "Send", tool: "send", args: {}, depends_on: ["a"] },
      ];
      const model = scriptedModel([[toolCall("submit_plan", { goal: "Mail", steps })], "Sent."]);
      const agent = createPlanAgent({ model, tools, checkpointer, interruptOn: { send: true } });
      await agent.invoke(say("go"), on("t"));
      const state = await stateOf(agent, "t");
      expect(state.plan.steps[0].status).toBe("completed");
      await checkpointer.threads.prune();
      expect(await stateOf(agent, "t")).toEqual(state);
      expect(texts(await agent.invoke(approve(), on("t"))).at(-1)).toBe("Sent.");
      expect(ran).toEqual(["draft", "send"]);
    });
  });

  it("lets an application keep its own tables", async () => {
    const { sql } = await open(newPlace());
    await sql.write(
      ["CREATE TABLE runs (id TEXT PRIMARY KEY, at BIGINT)"],
      ["INSERT INTO runs VALUES ('?', ?)", [2 ** 40]],
    );
    await expect(sql.write(["DELETE FROM runs"], ["INSERT INTO nowhere VALUES (1)"])).rejects.toThrow("nowhere");
    expect(await sql.read("SELECT * FROM runs WHERE at > ?", [1])).toEqual([{ id: "?", at: 2 ** 40 }]);
  });
}
