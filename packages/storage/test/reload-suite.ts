import { DeltaValue, Overwrite, StateSchema } from "@langchain/langgraph";
import fc from "fast-check";
import { createMiddleware } from "keelson";
import { expect, it } from "vitest";
import { z } from "zod/v4";
import { approve, historyOf, obedientAgent, on, plain, say, stateOf } from "./agents.ts";
import { type NewPlace, open } from "./places.ts";

/** A delta key whose reducer depends on order, and which storage knows nothing of. */
const trail = createMiddleware({
  name: "Trail",
  stateSchema: new StateSchema({
    trail: new DeltaValue(z.string().default(""), {
      reducer: (all, writes) => all + writes.join(""),
      snapshotFrequency: 4,
    }),
  }),
  afterAgent: ({ messages }) => ({ trail: `${messages.length};` }),
});

/** Set SEED and RUNS to search further. */
export function reloadSuite(newPlace: NewPlace) {
  it("reloads the state that the run had, across forks, updates, rollbacks and pruning", async () => {
    const place = newPlace();
    const savers = [await open(place), await open(place)];
    const agents = savers.map((saver) => obedientAgent(saver, { middleware: [trail] }).agent);
    const orders = [
      "hello",
      "plan+write+work a 700",
      "write b, write c",
      "delegate write d",
      "send Ann",
      "delegate send Bob",
    ];
    const step = fc.record({
      kind: fc.constantFrom(
        "say",
        "say",
        "say",
        "branch",
        "update",
        "overwrite",
        "prune",
        "prune",
        "fork",
        "move",
        "rollback",
      ),
      order: fc.constantFrom(...orders),
      side: fc.nat(1),
      n: fc.nat(5),
    });
    let threads = 0;

    const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
      let id = `t${threads++}`;
      const run = async (agent, input, more) => {
        const { __interrupt__, ...values } = await agent.invoke(input, on(id, more));
        return plain(values);
      };
      let live = await run(agents[0], say("plan"));
      for (const { kind, order, side, n } of steps) {
        const [agent, saver] = [agents[side], savers[side]];
        const waiting = (await saver.threads.get(id)).status === "waiting";
        const history = await historyOf(saver, id);
        const checkpoint_id = history[Math.min(n, history.length - 1)];
        if (kind === "say") live = await run(agent, waiting && n % 2 ? approve() : say(order));
        else if (kind === "branch") live = await run(agent, say(order), { checkpoint_id });
        else if (kind === "prune") await saver.threads.prune({ id, keep: n + 1 });
        else if (kind === "move")
          id = (await saver.threads.import(await saver.threads.export(id), { id: `t${threads++}` })).id;
        else if (kind === "fork" && checkpoint_id === history[0]) id = (await saver.threads.fork(id)).id;
        else if (kind === "fork") {
          live = await stateOf(agent, id, { checkpoint_id });
          id = (await saver.threads.fork(id, { checkpointId: checkpoint_id })).id;
        } else if (kind === "rollback") {
          const mark = await saver.threads.mark(id);
          await run(agent, waiting ? approve() : say(order));
          await stateOf(agents[1 - side], id);
          await savers[1 - side].threads.rollback(id, mark);
        } else if ((await saver.threads.get(id)).status === "idle") {
          await agent.updateState(on(id), { trail: kind === "overwrite" ? new Overwrite("!") : `u${n};` });
          live = { ...live, trail: kind === "overwrite" ? "!" : `${live.trail}u${n};` };
        }
        for (const each of agents) expect(await stateOf(each, id)).toEqual(live);
      }
      const fresh = await open(place);
      expect(await stateOf(obedientAgent(fresh, { middleware: [trail] }).agent, id)).toEqual(live);
      await fresh.close();
    });
    await fc.assert(property, { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 12) });
  });
}
