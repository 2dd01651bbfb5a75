import { createMiddleware } from "keelson";
import { expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { byTask, collect, setUp, thread } from "../../test/kit.ts";

const sending = (event, events = { progress: z.object({ percent: z.number() }) }) =>
  createMiddleware({ name: "progress", inherit: true, events, beforeAgent: (_, runtime) => runtime.emit(event) });

test("a middleware's own event reaches listeners from every level, with where it happened", async () => {
  const script = byTask({ lead: [[{ name: "task", args: { description: "dig" } }]], dig: [] });
  const { agent } = setUp(script, { middleware: [sending({ type: "progress", percent: 5 })] });
  const events = await collect(agent.events({ messages: "lead" }, thread()));
  expect(events.filter(({ type }) => type === "progress")).toEqual([
    { type: "progress", percent: 5, agent: [], at: expect.any(Number) },
    {
      type: "progress",
      percent: 5,
      agent: ["general-purpose"],
      parentCallId: expect.any(String),
      at: expect.any(Number),
    },
  ]);
});

test.each([z, z3])("an event that does not fit its declaration fails the run", async (zod) => {
  const wrong = sending({ type: "progress", percent: "five" }, { progress: zod.object({ percent: zod.number() }) });
  await expect(setUp(["done"], { middleware: [wrong] }).run()).rejects.toThrow(
    /"progress" event is not valid. percent/,
  );
});

test.each([
  [{ done: z.object({}) }, /"done" is an event of the engine/],
  [{ moved: z.object({ at: z.string() }) }, /the field "at", which the engine sets/],
  [{ progress: z.number() }, /a zod object for each type/],
  [z.object({ percent: z.number() }), /a zod object for each type/],
  [["progress"], /a zod object for each type/],
  [null, /a zod object for each type/],
])("a declaration that could not work is refused (%#)", (events, message) => {
  expect(() => createMiddleware({ name: "mine", events })).toThrow(message);
});
