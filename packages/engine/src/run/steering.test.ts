import { MemorySaver } from "@langchain/langgraph";
import { describe, expect, test } from "vitest";
import { collect, stockSaver, thread } from "../../test/kit.ts";
import { said, steerable, steeringSuite } from "../../test/steering-suite.ts";

describe("with MemorySaver", () => steeringSuite(() => new MemorySaver()));
describe("with SqliteSaver", () => steeringSuite(stockSaver));

test("with no checkpointer, only a live run can be steered", async () => {
  const agent = steerable(undefined, { interruptOn: undefined, work: () => agent.steer("left", thread()) });
  expect(said(await agent.invoke({ messages: "work" }, thread()))).toEqual(["work", "left"]);
  await expect(agent.steer("right", thread())).rejects.toMatchObject({ code: "MISSING_CHECKPOINTER" });
});

test("the inbox is no part of a thread's history, and holds up to 1,000 messages", async () => {
  const agent = steerable(new MemorySaver());
  await agent.invoke({ messages: "go" }, thread());
  const before = await collect(agent.getStateHistory(thread()));
  await agent.steer("left", thread());
  expect(await collect(agent.getStateHistory(thread()))).toHaveLength(before.length);

  const full = Array.from({ length: 1_000 }, (_, sentAt) => ({ id: `${sentAt}`, sentAt }));
  const crowded = steerable(Object.assign(new MemorySaver(), { inboxStore: { waiting: async () => full } }));
  await expect(crowded.steer("more", thread())).rejects.toMatchObject({ code: "QUEUE_FULL" });
});

test.each(["", " \n", undefined])("%j is no steering message, and nothing is stored", async (text) => {
  const agent = steerable(new MemorySaver());
  await agent.invoke({ messages: "go" }, thread());
  await expect(agent.steer(text, thread())).rejects.toMatchObject({ code: "INVALID_INPUT" });
  expect(await agent.pendingSteering(thread())).toEqual([]);
});
