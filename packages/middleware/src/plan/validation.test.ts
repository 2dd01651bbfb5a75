import { createTool, planMiddleware } from "keelson";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { spyTool } from "../../../engine/test/kit.ts";
import { call, errand, plan, planner, step } from "./test/kit.ts";

test("every problem goes back at once, and nothing runs", async () => {
  const s = spyTool("s");
  const steps = [
    step("ok", "s"),
    step("ok", "s"),
    step("a", "s", "x", ["b"]),
    step("b", "s", "x", ["a"]),
    step("c", "ss"),
    step("d", "s", "{{a}} {{ghost}}", ["nowhere"]),
    step("e", "s", { no: "{{a}}" }, ["a"]),
    step("f", "submit_plan"),
  ];
  const { run, requests } = planner([plan(...steps), "done"], [s], { policy: { maxSteps: 7 } });
  expect([(await run()).plan, s.calls]).toEqual([undefined, []]);
  const problems = [
    "limit is 7",
    'Duplicate id "ok"',
    "cycle: a -> b -> a",
    'no tool "ss"',
    '"nowhere"',
    "{{a}}, which is not upstream",
    "{{ghost}}",
    'Step "e": its arguments',
    '"submit_plan" is not allowed',
  ];
  for (const problem of problems) expect(requests[1].results[0]).toContain(problem);
});

test("a model that cannot write a valid plan is told to stop", async () => {
  const { run, requests } = planner((_, n) => (n < 6 ? plan(step(`a${n}`, "none")) : "done"), []);
  expect((await run()).plan).toMatchObject({ status: "failed", reason: expect.stringContaining("5 plans") });
  expect(requests[6].results.at(-1)).toMatch(/^Error: 5 plans.*No more plans/);
});

const refusalOf = async (steps, tools) => {
  const { run, requests } = planner([plan(...steps), "done"], tools);
  expect((await run()).plan).toBeUndefined();
  return requests[1].results[0];
};

test.each(["{{a | upper}}", "{{a.list[*].name}}", "{{a.n + 1}}"])("%s is refused, not passed on as text", async (q) => {
  expect(await refusalOf([step("a", "s"), step("b", "s", q, ["a"])], [spyTool("s")])).toContain(
    `${q} is not a reference`,
  );
});

test("another language's template, which names no step, is passed on", async () => {
  const s = spyTool("s");
  await planner([plan(step("a", "s", "{{ user | upper }}")), "done"], [s]).run();
  expect(s.calls).toEqual(["{{ user | upper }}"]);
});

test.each([
  ["a misspelt key", { ...step("b", "s"), dependsOn: ["a"] }, "dependsOn"],
  ["args and no tool", { ...errand("b"), args: { q: "x" } }, "args but no tool"],
  ["no id", { description: "b", tool: "s" }, "id"],
])("a step with %s is refused", async (_, odd, problem) => {
  expect(await refusalOf([step("a", "s"), odd], [spyTool("s")])).toContain(problem);
});

describe.each([
  ["zod", z.object({ rows: z.array(z.object({ n: z.number(), mail: z.email() })) })],
  [
    "JSON",
    {
      type: "object",
      properties: {
        rows: {
          type: "array",
          items: { type: "object", properties: { n: { type: "number" }, mail: { type: "string", pattern: "@" } } },
        },
      },
    },
  ],
])("against a %s schema", (_, schema) => {
  const tools = [
    spyTool("s", () => ({ n: 1, mail: "a@example.com" })),
    createTool({ name: "save", description: "", schema, run: () => "saved" }),
  ];
  const steps = (n) => [step("a", "s"), call("b", "save", { rows: [{ n, mail: "{{a.mail}}" }] }, ["a"])];

  test("nothing is demanded of a reference", async () => {
    expect((await planner([plan(...steps("{{a.n}}")), "done"], tools).run()).plan.status).toBe("completed");
  });

  test("a wrong value beside a reference is found before anything runs", async () => {
    expect(await refusalOf(steps("many"), tools)).toContain("cannot fit save");
  });
});

test.each([{ trigger: "replan" }, { policy: { allowedTools: "s" } }])("the options %j fail at build", (options) => {
  expect(() => planMiddleware(options)).toThrow(/must be/);
});
