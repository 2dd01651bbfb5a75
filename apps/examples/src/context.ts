// A long run whose early results leave the model's view, and are found again. Most of its tools wait behind a search.
import assert from "node:assert/strict";
import { createDeepAgent, createTool, summarizationMiddleware, toolSearchMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";

const tools = ["logbook", "charts", "crew", "cargo", "fuel", "weather"].map((topic) =>
  createTool({
    name: `read_${topic}`,
    description: `Reads one page of the ship's ${topic}.`,
    schema: z.object({ page: z.number() }),
    run: ({ page }) => `${"Calm sea. ".repeat(800)}${page === 1 ? "The pilot was Ingrid Solheim." : ""}`,
  }),
);

const model = scriptedModel(({ turn, results, text }) => {
  if (turn === 0) return [toolCall("search_tools", { query: "logbook" })];
  if (turn <= 12) return [toolCall("read_logbook", { page: turn })];
  if (turn > 13) return /The pilot was .*/.exec(results.at(-1) ?? "")?.[0];
  assert.doesNotMatch(text, /Solheim/);
  return [toolCall("search_conversation", { query: "pilot" })];
});

const agent = createDeepAgent({
  model,
  tools,
  middleware: [
    summarizationMiddleware({ clearToolResults: { trigger: { type: "tokens", value: 20_000 } } }),
    toolSearchMiddleware(),
  ],
});
const { messages } = await agent.invoke({ messages: "Read the logbook. Who was the pilot?" });

console.log(messages.at(-1)?.text);
assert.equal(messages.at(-1)?.text, "The pilot was Ingrid Solheim.");
