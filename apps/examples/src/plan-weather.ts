// Two lookups in parallel, then advice that uses both. The forecasts are made up.
import assert from "node:assert/strict";
import { createPlanAgent, createTool, planToMermaid, planTrace } from "keelson";
import { toolCall } from "keelson/testing";
import { z } from "zod";
import { exampleModel } from "./support/model.ts";

const FORECASTS = { Beijing: { sky: "clear", celsius: 4 }, Shanghai: { sky: "rain", celsius: 13 } };
const forecast = z.object({ city: z.string(), sky: z.string(), celsius: z.number() });
const weather = createTool({
  name: "weather",
  description: "Today's weather in a city, as { city, sky, celsius }.",
  schema: z.object({ city: z.enum(["Beijing", "Shanghai"]) }),
  readOnly: true,
  run: ({ city }) => ({ city, ...FORECASTS[city] }),
});
const advise = createTool({
  name: "advise",
  description: "What to pack, given results of the weather tool.",
  schema: z.object({ forecasts: z.array(forecast) }),
  readOnly: true,
  run: ({ forecasts }) =>
    forecasts
      .map(
        ({ city, sky, celsius }) =>
          `${city}: ${celsius < 10 ? "a coat" : "a jacket"}${sky === "rain" ? " and an umbrella" : ""}`,
      )
      .join("; "),
});

const steps = [
  { id: "bj", description: "Beijing's weather", tool: "weather", args: { city: "Beijing" } },
  { id: "sh", description: "Shanghai's weather", tool: "weather", args: { city: "Shanghai" } },
  {
    id: "pack",
    description: "What to pack",
    tool: "advise",
    args: { forecasts: ["{{bj}}", "{{sh}}"] },
    depends_on: ["bj", "sh"],
  },
];
const model = exampleModel(({ turn, results }) =>
  turn === 0 ? [toolCall("submit_plan", { steps })] : JSON.parse(results[0] ?? "").steps.at(-1).result,
);

const agent = createPlanAgent({ model, tools: [weather, advise] });
const state = await agent.invoke({ messages: "I visit Beijing and Shanghai today. What should I pack?" });
if (state.plan) console.log(planToMermaid(state.plan), planTrace(state));

console.log(state.messages.at(-1)?.text);
assert.deepEqual([state.plan?.status, state.usage.toolCalls.weather], ["completed", 2]);
assert.match(state.messages.at(-1)?.text ?? "", /umbrella/i);
