import { createMiddleware } from "keelson";
import { describe, expect, it } from "vitest";
import { historyOf, obedientAgent, on, plain, say, stateOf, texts } from "./agents.ts";
import { type NewPlace, open } from "./places.ts";

const BODY = Array.from({ length: 5_000 }, (_, n) => `line ${n} "of" the file\n`).join("");
const version = (n) => `v${n}\n${BODY}`;

export function longThreadSuite(newPlace: NewPlace) {
  /** A thread whose file of 100 KB has had some small edits, each in a turn of its own. */
  async function edited(count, order = (n) => `edit f v${n} v${n + 1}`) {
    const place = newPlace();
    const checkpointer = await open(place);
    const { agent } = obedientAgent(checkpointer);
    await agent.invoke({ ...say("hello"), files: { "/f": version(0) } }, on("t"));
    for (let n = 0; n < count; n++) await agent.invoke(say(order(n)), on("t"));
    const reopen = async () => obedientAgent(await open(place)).agent;
    const contentOf = async (id, more) => (await stateOf(await reopen(), id, more)).files["/f"].content;
    const storedFiles = async () => {
      const rows = (await checkpointer.threads.export("t")).values.filter(({ channel }) => channel === "keelson:text");
      // The record of requests keeps the prompt and the tools as a long string too, which is no file.
      const files = rows.filter(({ data }) => !data.includes("FilesystemMiddleware"));
      return files.reduce((sum, { data }) => sum + data.length, 0) / JSON.stringify(BODY).length;
    };
    return { agent, threads: checkpointer.threads, checkpointer, reopen, contentOf, storedFiles };
  }

  describe("an edited file", () => {
    it.each([
      ["a tool", undefined],
      ["a tool beside another", (n) => `edit+plan f v${n} v${n + 1}`],
      ["a subagent", (n) => `delegate edit f v${n} v${n + 1}`],
    ])("is stored as its edits when %s makes them, in this process or the next", async (_, order) => {
      const { reopen, contentOf, storedFiles, threads } = await edited(5, order);
      await (await reopen()).invoke(say("edit f v5 v6"), on("t"));
      expect(await storedFiles()).toBeLessThan(1.05);
      expect(await contentOf("t")).toBe(version(6));
      await threads.prune();
      await threads.import(JSON.stringify(await threads.export("t")), { id: "copy" });
      expect([await contentOf("t"), await contentOf("copy")]).toEqual([version(6), version(6)]);
    });

    it("has each of its versions, and does not build on one that another process has discarded", async () => {
      const { agent, checkpointer, reopen, contentOf } = await edited(1);
      const [checkpoint_id] = await historyOf(checkpointer, "t");
      await agent.invoke(say("edit f v1 v2"), on("t"));
      expect(await contentOf("t", { checkpoint_id })).toBe(version(1));
      const { threads } = (await reopen()).checkpointer;
      await threads.rollback("t", checkpoint_id);
      await agent.updateState(on("t"), { files: { "/f": version(3) } });
      expect(await contentOf("t")).toBe(version(3));
    });

    it("opens without its earlier versions, also after pruning", async () => {
      const { agent, checkpointer, threads, contentOf } = await edited(0);
      for (const letter of "abc") await agent.updateState(on("t"), { files: { "/f": letter.repeat(3_000) } });
      for (const prepare of [() => {}, () => threads.prune()]) {
        await prepare();
        const { values } = await threads.export("t");
        const old = values.filter(({ data }) => /^"(aaa|bbb)/.test(data));
        expect(old).toHaveLength(2);
        const rename = (from, to) => ["UPDATE checkpoint_blobs SET version = ? WHERE version = ?", [to, from]];
        await checkpointer.sql.write(...old.map((row, n) => rename(row.version, `hidden ${n}`)));
        expect(await contentOf("t")).toBe("c".repeat(3_000));
        await checkpointer.sql.write(...old.map((row, n) => rename(`hidden ${n}`, row.version)));
      }
    });

    it("is not imported with edits that go in a circle", async () => {
      const { threads } = await edited(1);
      const exported = await threads.export("t");
      const edit = exported.values.find(({ channel, type }) => channel === "keelson:text" && type === "keelson");
      edit.data = edit.data.replace(/[\w-]{22}/, edit.version);
      await expect(threads.import(exported, { id: "copy" })).rejects.toMatchObject({ code: "INVALID_EXPORT" });
    });
  });

  describe("a thread that this process has just run", () => {
    /** An agent whose hook gets the state at the start of each run. */
    async function watched(look) {
      const place = newPlace();
      const seen = [];
      const watcher = createMiddleware({
        name: "Watcher",
        beforeAgent(state) {
          seen.push({ first: state.messages[0], state: plain(state) });
          look?.(state);
        },
      });
      const { agent } = obedientAgent(await open(place), { middleware: [watcher] });
      for (const order of ["write a", "hello"]) await agent.invoke(say(order), on("t"));
      return { agent, seen, other: obedientAgent(await open(place)).agent };
    }

    /** The next run must start from what a process that knows nothing reads. */
    async function expectStoredState({ agent, seen, other }) {
      const { messages, files } = await stateOf(other, "t");
      await agent.invoke(say("next"), on("t"));
      expect(seen.at(-1).state.messages.slice(0, -1)).toEqual(messages);
      expect(seen.at(-1).state.files).toEqual(files ?? {});
    }

    it("is not built again, even after another process has added to it", async () => {
      const thread = await watched();
      await thread.agent.invoke(say("write b"), on("t"));
      await thread.other.invoke(say("write c"), on("t"));
      await expectStoredState(thread);
      expect(new Set(thread.seen.slice(1).map(({ first }) => first)).size).toBe(1);
    });

    it.each([
      ["rolled it back", ({ threads }, earlier) => threads.rollback("t", earlier)],
      ["pruned it", ({ threads }) => threads.prune()],
      [
        "branched it",
        (saver, earlier) => obedientAgent(saver).agent.invoke(say("write c"), on("t", { checkpoint_id: earlier })),
      ],
      [
        "put a fork in its place",
        async ({ threads }, earlier) => {
          await threads.fork("t", { id: "fork", checkpointId: earlier });
          await threads.delete("t");
          await threads.fork("fork", { id: "t" });
        },
      ],
    ])("is read anew after another process has %s", async (_, change) => {
      const thread = await watched();
      const { checkpointer } = thread.other;
      const [earlier] = await historyOf(checkpointer, "t");
      for (const order of ["write b", "hello"]) await thread.agent.invoke(say(order), on("t"));
      await change(checkpointer, earlier);
      await expectStoredState(thread);
    });

    it("starts empty after another process has deleted it", async () => {
      const { agent, other } = await watched();
      await other.checkpointer.threads.delete("t");
      expect(texts(await agent.invoke(say("new"), on("t")))).toEqual(["new", "re: new"]);
    });

    const CHANGES = [
      ({ messages }) => Object.assign(messages[0], { content: "changed" }),
      ({ messages }) => Object.assign(messages[1].tool_calls[0].args, { more: "changed" }),
      ({ messages }) => messages[1].tool_calls.pop(),
      ({ messages }) => messages.splice(0, 3),
      ({ messages }) => Object.assign(messages.at(-1), { content: "changed" }),
      ({ files }) => Object.assign(files["/a"], { content: "changed" }),
      ({ files }) => delete files["/a"],
    ];

    it("is not changed through a result or a stream", async () => {
      const thread = await watched();
      for (const change of CHANGES) {
        change(await thread.agent.invoke(say("hello"), on("t")));
        await expectStoredState(thread);
        const chunks = [];
        for await (const values of await thread.agent.stream(say("hello"), { ...on("t"), streamMode: "values" }))
          chunks.push(values);
        change(chunks[0]);
        await expectStoredState(thread);
      }
    });

    it("is not changed by a hook that alters the state in place", async () => {
      const changes = [];
      const thread = await watched((state) => changes.pop()?.(state));
      for (const change of CHANGES) {
        changes.push(change);
        await thread.agent.invoke(say("hello"), on("t"));
        await expectStoredState(thread);
      }
    });
  });
}
