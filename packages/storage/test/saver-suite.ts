import { AIMessage, ChatMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { DeltaValue, emptyCheckpoint, Overwrite, StateSchema } from "@langchain/langgraph";
import { JsonPlusSerializer } from "@langchain/langgraph-checkpoint";
import fc from "fast-check";
import { createMiddleware } from "keelson";
import { describe, expect, it } from "vitest";
import { z } from "zod/v4";
import { approve, historyOf, obedientAgent, on, plain, say, texts } from "./agents.ts";
import { type NewPlace, open } from "./places.ts";

const META = { source: "loop", step: 0, parents: {} };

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

export function saverSuite(newPlace: NewPlace) {
  describe("stored values", () => {
    async function roundTrip(checkpointer, value) {
      const at = await checkpointer.put(on("t"), emptyCheckpoint(), META, {});
      await checkpointer.putWrites(at, [["key", value]], "task");
      return (await checkpointer.getTuple(at)).pendingWrites[0][2];
    }

    it("come back as LangGraph's own serializer gives them", async () => {
      const checkpointer = await open(newPlace());
      const stock = new JsonPlusSerializer();
      const values = [
        undefined,
        new Uint8Array([0, 1, 200, 255]),
        { a: undefined, set: new Set([1]), map: new Map([[1, new HumanMessage("x")]]), bytes: new Uint8Array([255]) },
        new AIMessage({
          id: "1",
          content: [{ type: "text", text: "x" }],
          tool_calls: [{ id: "c", name: "n", args: { lc: 5, u: undefined } }],
          usage_metadata: { input_tokens: 1, output_tokens: 2, total_tokens: 3 },
        }),
        new ToolMessage({
          content: "x".repeat(600),
          tool_call_id: "c",
          status: "error",
          artifact: { a_b: [undefined] },
        }),
        new ChatMessage("x", "critic"),
      ];
      const encoded = async (value) => Buffer.from((await stock.dumpsTyped([value]))[1]).toString();
      for (const value of values) {
        const [ours, theirs] = [
          await roundTrip(checkpointer, value),
          await stock.loadsTyped(...(await stock.dumpsTyped(value))),
        ];
        expect(ours?.constructor).toBe(theirs?.constructor);
        expect(JSON.parse((await encoded(ours)).replaceAll('{"lc":2,"type":"undefined"}', "null"))).toEqual(
          JSON.parse((await encoded(theirs)).replaceAll('{"lc":2,"type":"undefined"}', "null")),
        );
      }
    });

    it("keep any text, and data that looks like an encoded class", async () => {
      const checkpointer = await open(newPlace());
      const unit = fc.constantFrom('"', "\\", "\0", "\x01", "\ud800", "é", "😀", "$&", "a".repeat(300));
      const text = fc.string({ unit, maxLength: 8 });
      await fc.assert(
        fc.asyncProperty(fc.array(fc.dictionary(text, text, { maxKeys: 3, noNullPrototype: true })), async (value) => {
          expect(await roundTrip(checkpointer, value)).toEqual(value);
        }),
        { seed: 1, numRuns: 60 },
      );
      const lookalike = { args: { lc: 1, type: "constructor", id: ["nowhere"], kwargs: {} } };
      expect(await roundTrip(checkpointer, lookalike)).toEqual(lookalike);
    });

    it("keep a task's result beside its interrupt, and a step's writes in task order", async () => {
      const checkpointer = await open(newPlace());
      const at = await checkpointer.put(on("t"), emptyCheckpoint(), META, {});
      await checkpointer.putWrites(at, [["key", "second"]], "a", "~2");
      await checkpointer.putWrites(at, [["key", "first"]], "b", "~1");
      await checkpointer.putWrites(at, [["key", "again"]], "b", "~1");
      for (const value of ["old", "new"]) await checkpointer.putWrites(at, [["__interrupt__", { value }]], "b", "~1");
      const { pendingWrites } = await checkpointer.getTuple(at);
      expect(pendingWrites.map(([, , value]) => value)).toEqual([{ value: "new" }, "first", "second"]);
    });

    it("follow the latest checkpoint when the clock has gone back", async () => {
      const checkpointer = await open(newPlace());
      const [earlier, later] = [emptyCheckpoint(), emptyCheckpoint()];
      await checkpointer.put(await checkpointer.put(on("t"), later, META, {}), earlier, META, {});
      expect((await checkpointer.get(on("t"))).id).toBe(earlier.id);
    });

    it("hold long content once, through inputs, subagents and snapshots", async () => {
      const checkpointer = await open(newPlace());
      const { agent } = obedientAgent(checkpointer, { stateSchema: z.object({ notes: z.string().optional() }) });
      await agent.invoke({ ...say("delegate write a 50000"), notes: "n".repeat(50_000) }, on("t"));
      await agent.invoke(say("write b"), on("t", { checkpoint_id: (await historyOf(checkpointer, "t"))[1] }));
      const stored = JSON.stringify(await checkpointer.threads.export("t"));
      expect(stored).toContain("delta_snapshot");
      expect([stored.match(/\.{49999}/g).length, stored.match(/n{50000}/g).length]).toEqual([1, 1]);
    });

    it("grow in step with the turns", async () => {
      const checkpointer = await open(newPlace());
      const { agent } = obedientAgent(checkpointer);
      const sizeAfter = async (turns) => {
        await agent.invoke(say(Array.from({ length: turns }, (_, n) => `work ${n}`).join(", ")), on(`${turns}`));
        return JSON.stringify(await checkpointer.threads.export(`${turns}`)).length;
      };
      expect((await sizeAfter(60)) / (await sizeAfter(15))).toBeLessThan(4.2);
    });

    it("are not changed by a caller who changes what it read", async () => {
      const { agent } = obedientAgent(await open(newPlace()));
      const state = plain(await agent.invoke(say("write a"), on("t")));
      const { values } = await agent.getState(on("t"));
      values.messages[0].content = "changed";
      values.messages[1].tool_calls[0].args.content = "changed";
      values.files["/a"].content = "changed";
      expect(plain((await agent.getState(on("t"))).values)).toEqual(state);
    });

    it("are not remembered past a delete by another process", async () => {
      const place = newPlace();
      const [mine, theirs] = [await open(place), await open(place)];
      const { agent } = obedientAgent(mine);
      await agent.invoke(say("one"), on("t"));
      await agent.getState(on("t"));
      const exported = JSON.stringify(await theirs.threads.export("t"));
      await theirs.threads.delete("t");
      await theirs.threads.import(exported.replaceAll("re: one", "edited"));
      expect(texts((await agent.getState(on("t"))).values)).toEqual(["one", "edited"]);
    });
  });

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
      const stateOf = async (agent, more) => plain((await agent.getState(on(id, more))).values);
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
        else if (kind === "fork" && checkpoint_id !== history[0]) {
          live = await stateOf(agent, { checkpoint_id });
          id = (await saver.threads.fork(id, { checkpointId: checkpoint_id })).id;
        } else if (kind === "rollback") {
          const mark = await saver.threads.mark(id);
          await run(agent, waiting ? approve() : say(order));
          await stateOf(agents[1 - side]);
          await savers[1 - side].threads.rollback(id, mark);
        } else if ((await saver.threads.get(id)).status === "idle") {
          await agent.updateState(on(id), { trail: kind === "overwrite" ? new Overwrite("!") : `u${n};` });
          live = { ...live, trail: kind === "overwrite" ? "!" : `${live.trail}u${n};` };
        }
        for (const each of agents) expect(await stateOf(each)).toEqual(live);
      }
      const fresh = await open(place);
      expect(await stateOf(obedientAgent(fresh, { middleware: [trail] }).agent)).toEqual(live);
      await fresh.close();
    });
    await fc.assert(property, { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 12) });
  });
}
