import { AIMessage, ChatMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { emptyCheckpoint } from "@langchain/langgraph";
import { JsonPlusSerializer } from "@langchain/langgraph-checkpoint";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod/v4";
import { historyOf, obedientAgent, on, plain, say, texts } from "./agents.ts";
import { type NewPlace, open } from "./places.ts";

const META = { source: "loop", step: 0, parents: {} };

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
