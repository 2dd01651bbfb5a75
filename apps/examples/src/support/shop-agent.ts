// An agent with a planted fault, for docs/debugging.md. It is plain JavaScript, so it also runs as agent.mjs.
// #region agent
import { createDeepAgent, createMiddleware, createTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";

const recent = createMiddleware({
  name: "RecentMiddleware",
  wrapModelCall: (request, handler) => handler({ ...request, messages: request.messages.slice(-4) }),
});

const price = createTool({
  name: "price",
  description: "Gives an item's price.",
  schema: z.object({ item: z.string() }),
  run: ({ item }) => `${item}: 5 dollars, or 4 euros`,
});

// It stands in for a real model, and like one it can follow only what it is sent.
const model = scriptedModel(({ results, text }) => {
  const next = ["tea", "rice"][results.length];
  if (next) return [toolCall("price", { item: next })];
  return text.includes("in euros") ? "8 euros." : "10 dollars.";
});

export const agent = createDeepAgent({ model, tools: [price], middleware: [recent] });
// #endregion
