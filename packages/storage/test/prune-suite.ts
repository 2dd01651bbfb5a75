import { describe, expect, it } from "vitest";
import { approve, historyOf, mailPlanner, on, say, stateOf, texts } from "./agents.ts";
import { type NewPlace, open, setUp } from "./places.ts";

export function pruneSuite(newPlace: NewPlace) {
  describe("pruning", () => {
    it("keeps the state and a subagent's waiting approval, and drops the rest", async () => {
      const { agent, threads, checkpointer, reopen } = await setUp(newPlace);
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
      const { agent, threads, checkpointer } = await setUp(newPlace);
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
      const { agent, ran } = mailPlanner(checkpointer);
      await agent.invoke(say("go"), on("t"));
      const state = await stateOf(agent, "t");
      expect(state.plan.steps[0].status).toBe("completed");
      await checkpointer.threads.prune();
      expect(await stateOf(agent, "t")).toEqual(state);
      expect(texts(await agent.invoke(approve(), on("t"))).at(-1)).toBe("Sent.");
      expect(ran).toEqual(["draft", "send"]);
    });
  });
}
