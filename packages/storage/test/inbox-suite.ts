import { describe, expect, it, vi } from "vitest";
import { latch, thread } from "../../engine/test/kit.ts";
import { said, steerable, steeringSuite, waiting } from "../../engine/test/steering-suite.ts";
import { type NewPlace, open } from "./places.ts";

export function inboxSuite(newPlace: NewPlace) {
  const say = (agent, messages, id = "t") => agent.invoke({ messages }, thread(id));

  describe("the inbox", () => {
    steeringSuite(() => open(newPlace()));

    it("takes steering from another process into a live run, at once", async () => {
      const [place, working, held] = [newPlace(), latch(), latch()];
      const agent = steerable(await open(place), { work: () => Promise.all([working.open(), held.opened]) });
      const other = steerable(await open(place));
      const running = say(agent, "work");
      await working.opened;
      const texts = Array.from({ length: 20 }, (_, n) => `steer ${n}`);
      expect(await Promise.all(texts.map((text) => other.steer(text, thread())))).not.toContain(false);
      expect(await other.withdrawSteering((await other.pendingSteering(thread()))[0].id, thread())).toBe(true);
      held.open();
      expect(said(await running)).toEqual(["work", ...texts.slice(1)]);
    });

    it("refuses another process's withdrawal of what the model is reading", async () => {
      const [place, answers] = [newPlace(), []];
      const other = steerable(await open(place));
      const think = async () => {
        for (const { id } of await other.pendingSteering(thread()))
          answers.push(await other.withdrawSteering(id, thread()));
      };
      const agent = steerable(await open(place), { think, work: () => other.steer("left", thread()) });
      expect([said(await say(agent, "work")), answers]).toEqual([["work", "left"], [false]]);
    });

    it("keeps the order when the sender's clock is ahead", async () => {
      const agent = steerable(await open(newPlace()));
      await say(agent, "go");
      const json = JSON.stringify({ type: "human", data: { content: "from the future" } });
      await agent.checkpointer.inboxStore.add("t", { id: "a", sentAt: Date.now() + 60_000, json });
      await agent.steer("later", thread());
      expect(said(await say(agent, "last"))).toEqual(["go", "from the future", "later", "last"]);
    });

    it("puts back what a rolled-back run had read, but not what was read before or withdrawn", async () => {
      const agent = steerable(await open(newPlace()), { work: () => agent.steer("during", thread()) });
      const { threads } = agent.checkpointer;
      await say(agent, "go");
      await agent.steer("read", thread());
      await say(agent, "more");
      for (const text of ["withdrawn", "before"]) await agent.steer(text, thread());
      const mark = await threads.mark("t");
      await agent.withdrawSteering((await agent.pendingSteering(thread()))[0].id, thread());
      await say(agent, "work");
      await threads.rollback("t", mark);
      expect(await waiting(agent)).toEqual(["before", "during"]);
      expect(said(await say(agent, "end"))).toEqual(["go", "read", "more", "before", "during", "end"]);
    });

    it("goes with a fork and an export, stays through a prune, and ends with its thread", async () => {
      const agent = steerable(await open(newPlace()));
      const { threads } = agent.checkpointer;
      await say(agent, "go");
      const { checkpointId } = await threads.get("t");
      await new Promise((resolve) => setTimeout(resolve, 5));
      await agent.steer("read", thread());
      await say(agent, "more");
      await agent.steer("waits", thread());
      await threads.fork("t", { id: "past", checkpointId });
      await threads.fork("t", { id: "fork" });
      await threads.import(JSON.stringify(await threads.export("t")), { id: "copy" });
      await threads.prune({ id: "t" });
      expect(await waiting(agent, "past")).toEqual([]);
      for (const id of ["fork", "copy", "t"])
        expect(said(await say(agent, "end", id))).toEqual(["go", "read", "more", "waits", "end"]);

      await agent.steer("never", thread());
      const broken = await threads.export("t");
      broken.inbox.at(-1).json = "{}";
      await expect(threads.import(broken, { id: "broken" })).rejects.toMatchObject({ code: "INVALID_EXPORT" });
      await threads.delete("t");
      expect(said(await say(agent, "anew"))).toEqual(["anew"]);
    });

    it("does not deliver twice what was stored just before a crash", async () => {
      const agent = steerable(await open(newPlace()), { work: () => agent.steer("left", thread()) });
      vi.spyOn(agent.checkpointer.inboxStore, "markDelivered").mockRejectedValueOnce(new Error("Killed."));
      await expect(say(agent, "work")).rejects.toThrow("Killed.");
      expect(await waiting(agent)).toEqual([]);
      expect(said(await say(agent, "end"))).toEqual(["work", "left", "end"]);
    });
  });
}
