// An agent that asks before each of two payments, and writes those that it makes to the file "ledger".
import { appendFileSync } from "node:fs";
import { createDeepAgent, createTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod/v4";

const pay = createTool({
  name: "pay",
  description: "Has an effect that must not repeat.",
  schema: z.object({ order: z.int() }),
  run: ({ order }) => appendFileSync("ledger", `${JSON.stringify({ paid: order })}\n`),
});
const model = scriptedModel(({ turn }) => (turn < 2 ? [toolCall("pay", { order: turn })] : "Settled."));

export default createDeepAgent({ model, tools: [pay], interruptOn: { pay: true } });
