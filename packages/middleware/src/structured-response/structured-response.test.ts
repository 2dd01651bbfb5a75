import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { setUp } from "../../../engine/test/kit.ts";

const responseFormat = z.object({ city: z.string(), days: z.number() });
const answer = (args) => [toolCall("extract-1", args)];
const trip = { city: "Tokyo", days: 3 };

test("an answer that does not fit goes back, and one that does ends the run", async () => {
  const { run, requests } = setUp([answer({ city: "Tokyo" }), answer(trip)], { responseFormat });
  expect([(await run()).structuredResponse, requests[1].results[0]]).toEqual([trip, expect.stringContaining("days")]);
});

test("JSON in a fence is accepted, for a JSON Schema too", async () => {
  const { run } = setUp([`\`\`\`json\n${JSON.stringify(trip)}\n\`\`\``], {
    responseFormat: z.toJSONSchema(responseFormat),
  });
  expect((await run()).structuredResponse).toEqual(trip);
});

test("a model that keeps to prose is reminded twice, and the last run's answer is not passed off as new", async () => {
  const { run, requests } = setUp((_, n) => (n === 0 ? answer(trip) : "Three days in Tokyo."), { responseFormat });
  await run();
  const { structuredResponse, stopReason } = await run();
  expect([structuredResponse, stopReason, requests.length]).toEqual([undefined, "no_structured_response", 4]);
});

test.each([
  [true, "any"],
  [false, undefined],
])("with profile.toolChoice %s the tool choice is %s", async (toolChoice, expected) => {
  const { run, requests } = setUp([answer(trip)], { responseFormat }, { profile: { toolChoice } });
  await run();
  expect(requests[0].toolChoice).toBe(expected);
});

test.each([z.array(z.number()), { type: "string" }, "json", null])(
  "a format that is no object is refused (%#)",
  (bad) => {
    expect(() => setUp([], { responseFormat: bad })).toThrow(/schema of an object/);
  },
);

test("of several different answers in a turn none is taken, and the model is asked for one", async () => {
  const { run, requests } = setUp([[...answer(trip), ...answer({ ...trip, days: 4 })], answer({ ...trip, days: 5 })], {
    responseFormat,
  });
  expect((await run()).structuredResponse.days).toBe(5);
  expect(requests[1].results).toEqual(Array(2).fill(expect.stringContaining("exactly one")));
});

test("answers in two formats are different answers, and the same answer twice is one", async () => {
  const formats = [responseFormat, z.object({ city: z.string() })];
  const script = [
    [...answer(trip), toolCall("extract-2", trip)],
    [...answer(trip), ...answer(trip)],
  ];
  const { run, requests } = setUp(script, { responseFormat: formats });
  expect([(await run()).structuredResponse, requests.length]).toEqual([trip, 2]);
});

test("an answer in text may have a number in quotes, as a call may", async () => {
  expect((await setUp(['{"city":"Tokyo","days":"3"}'], { responseFormat }).run()).structuredResponse).toEqual(trip);
});
