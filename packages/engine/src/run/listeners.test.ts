import { createDeepAgent, summarizationMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { collect, setUp, thread } from "../../test/kit.ts";

function ear() {
  const [types, models] = [[], []];
  const callbacks = [{ awaitHandlers: true, handleChatModelStart: () => void models.push(1) }];
  return { types, models, config: { onEvent: ({ type }) => types.push(type), callbacks } };
}

test.each([
  ["invoke", (agent, config) => agent.invoke({ messages: "go" }, config)],
  ["stream", (agent, config) => collect(agent.stream({ messages: "go" }, config))],
  ["events", (agent, config) => collect(agent.events({ messages: "go" }, config))],
  ["streamEvents", (agent, config) => collect(agent.streamEvents({ messages: "go" }, config))],
])("%s tells the listeners of every withConfig and of the call", async (_, call) => {
  const ears = [ear(), ear(), ear()];
  await call(setUp(["done"]).agent.withConfig(ears[0].config).withConfig(ears[1].config), thread("t", ears[2].config));
  for (const { types, models } of ears) expect([types, models.length]).toEqual([["text", "usage", "done"], 1]);
});

test("compact tells the listener of withConfig, and one that is given twice hears each event once", async () => {
  const { types, config } = ear();
  const middleware = [summarizationMiddleware({ keep: { type: "messages", value: 1 } })];
  const { agent, run } = setUp(() => "long ".repeat(200), { middleware }, { summary: "Short." });
  await run("one");
  await run("two");
  await agent.withConfig(config).compact(thread());
  await agent.withConfig(config).invoke({ messages: "three" }, thread("t", config));
  expect(types.filter((type) => ["compaction", "done"].includes(type))).toEqual(["compaction", "done"]);
});

test("an agent that runs as a subagent keeps its own listeners, which hear only its part", async () => {
  const [own, root] = [ear(), ear()];
  const runnable = createDeepAgent({ model: scriptedModel(["found"]) }).withConfig(own.config);
  const subagents = [{ name: "finder", description: "Finds.", runnable }];
  const { run } = setUp([[toolCall("task", { subagent_type: "finder", description: "find" })], "done"], { subagents });
  await run("go", root.config);
  expect([own.types, own.models.length, root.models.length]).toEqual([["text", "usage"], 1, 3]);
  expect(root.types.filter((type) => type === "text")).toHaveLength(2);
});
