import { copyFileSync } from "node:fs";
import { createDeepAgent, createTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod/v4";
import { approve, on, say, texts } from "../../test/agents.ts";
import { newFile, open } from "../../test/places.ts";
import { Checkpointer } from "../threads/checkpointer.ts";
import { SqliteDatabase } from "./database.ts";

/** A checkpointer whose `synced()` is the least that a power loss would leave: the file as of its last sync. */
function onFailingPower(alwaysSync = false) {
  const path = newFile();
  const database = new SqliteDatabase(path, alwaysSync);
  const write = database.write.bind(database);
  let synced;
  database.write = (work, options) => {
    let waitsForDisk;
    const written = write(function* () {
      waitsForDisk = (yield ["SELECT synchronous FROM pragma_synchronous"])[0].synchronous === 2;
      return yield* work();
    }, options);
    if (waitsForDisk) {
      synced = newFile();
      for (const end of ["", "-wal"]) copyFileSync(path + end, synced + end);
    }
    return written;
  };
  const checkpointer = new Checkpointer(database, {});
  onTestFinished(() => checkpointer.close());
  return { checkpointer, synced: () => synced };
}

async function afterReboot(path) {
  const checkpointer = await open(path);
  await checkpointer.sql.write(["DELETE FROM keelson_leases"]);
  return checkpointer;
}

function payingAgent(checkpointer, { idempotent = false, onPay = () => {}, onModel = () => {}, ...options } = {}) {
  const keys = [];
  const pay = createTool({
    name: "pay",
    description: "Pays.",
    schema: z.object({}),
    idempotent,
    run(_, { idempotencyKey }) {
      keys.push(idempotencyKey);
      onPay();
      return "paid";
    },
  });
  const model = scriptedModel(({ messages }) => {
    onModel();
    return messages.at(-1).type === "human" ? [toolCall("pay", {})] : "Done.";
  });
  return { agent: createDeepAgent({ model, tools: [pay], checkpointer, ...options }), keys };
}

describe("after a power loss", () => {
  it("an input that the model has seen is there", async () => {
    const { checkpointer, synced } = onFailingPower();
    let left;
    await payingAgent(checkpointer, { onModel: () => (left ??= synced()) }).agent.invoke(say("pay"), on("t"));
    const { agent } = payingAgent(await afterReboot(left));
    expect(texts(await agent.invoke(null, on("t")))).toEqual(["pay", "", "paid", "Done."]);
  });

  it("a tool that had started is not run again", async () => {
    const { checkpointer, synced } = onFailingPower();
    let left;
    await payingAgent(checkpointer, { onPay: () => (left = synced()) }).agent.invoke(say("pay"), on("t"));
    const { agent, keys } = payingAgent(await afterReboot(left));
    expect(texts(await agent.invoke(null, on("t")))[2]).toContain("unknown");
    expect(keys).toEqual([]);
  });

  it("an idempotent tool runs again with the key that it had", async () => {
    const { checkpointer, synced } = onFailingPower();
    let left;
    const first = payingAgent(checkpointer, { idempotent: true, onPay: () => (left = synced()) });
    await first.agent.invoke(say("pay"), on("t"));
    const second = payingAgent(await afterReboot(left), { idempotent: true });
    await second.agent.invoke(null, on("t"));
    expect(second.keys).toEqual(first.keys);
  });

  it("a run that had returned is whole, with its approval", async () => {
    const { checkpointer, synced } = onFailingPower();
    const gated = { interruptOn: { pay: true } };
    await payingAgent(checkpointer, gated).agent.invoke(say("pay"), on("t"));
    const { agent } = payingAgent(await afterReboot(synced()), gated);
    expect(texts(await agent.invoke(approve(), on("t")))).toEqual(["pay", "", "paid", "Done."]);
  });

  it('a result that the model has seen is there, with fsync: "always"', async () => {
    const { checkpointer, synced } = onFailingPower(true);
    let left;
    await payingAgent(checkpointer, { onModel: () => (left = synced()) }).agent.invoke(say("pay"), on("t"));
    const { agent, keys } = payingAgent(await afterReboot(left));
    expect(texts(await agent.invoke(null, on("t")))[2]).toBe("paid");
    expect(keys).toEqual([]);
  });
});
