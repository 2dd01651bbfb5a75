import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { check } from "./checks.ts";

const outcome = {
  answer: "It is not 4.42 but **1,250** in\nSão Paulo. 答案是北京市。",
  files: { "/a.md": "\uFEFFone\r\ntwo\r\n", "/empty": "" },
  state: { todos: [{ content: "Pack", status: "completed" }], seen: new Set([1]) },
  calls: [
    { name: "ls", args: { path: "/" } },
    { name: "grep", args: { pattern: "x", path: "/" } },
  ],
  asked: [],
  citations: [
    { source: "/a.pdf#page=2", status: "verified" },
    { source: "/b.md", status: "misquoted" },
  ],
  ...{ modelCalls: 2, inputTokens: 90, outputTokens: 10, timeMs: 5 },
};
const passes = async (expected, changes = {}) => {
  const verdicts = await check(expected, { ...outcome, ...changes });
  return verdicts.length > 0 && verdicts.every(({ passed }) => passed);
};

test.each([
  [{ answer: "in SÃO paulo" }, { answer: "no" }],
  [{ answer: "1,250" }, { answer: "250" }],
  [{ answer: "4.42" }, { answer: "4" }],
  [{ answer: "北京" }, { answer: "4.4." }],
  [{ answer: [/paulo/gi, (text) => text.length > 3] }, { answer: ["not", /rome/] }],
  [{ files: { "a.md": "one\ntwo" } }, { files: { "/a.md": "one" } }],
  [{ files: { "/empty": "", "/b": null } }, { files: { "/empty": null } }],
  [{ files: { "/a.md": /two/ } }, { files: { "/b": () => true } }],
  [{ state: { todos: [{ status: /^compl/ }] } }, { state: { todos: [] } }],
  [{ state: { seen: new Set([1]) } }, { state: { seen: new Set([2]) } }],
  [{ calls: { include: ["ls", "grep"], inOrder: true } }, { calls: { include: ["grep", "ls"], inOrder: true } }],
  [{ calls: { include: [{ name: "grep" }] } }, { calls: { include: [{ name: "grep", args: { pattern: "y" } }] } }],
  [{ calls: { exclude: ["task"], max: 2 } }, { calls: { exclude: ["ls"] } }],
  [{ asked: { max: 0 } }, { calls: { max: 1 } }],
  [{ citations: { minVerified: 1, maxFailed: 1 } }, { citations: { minVerified: 1 } }],
  [{ citations: { sources: ["/a.pdf"], maxFailed: 1 } }, { citations: { sources: ["/b.md"], maxFailed: 1 } }],
  [{ citations: { maxFailed: 1 } }, { citations: { minVerified: 2, maxFailed: 1 } }],
  [{ max: { tokens: 100, modelCalls: 2, timeMs: 5 } }, { max: { tokens: 99 } }],
  [{ custom: { ok: async () => true } }, { custom: { missing: ({ files }) => files["/b"]?.includes("x") } }],
  [{ custom: { ok: ({ modelCalls }) => modelCalls === 2 } }, { custom: { throws: () => assert.fail("No.") } }],
])("%o passes, and %o fails", async (right, wrong) => {
  expect([await passes(right), await passes(right), await passes(wrong)]).toEqual([true, true, false]);
});

test("what is unknown does not pass", async () => {
  expect(await passes({ max: { cost: 1 } })).toBe(false);
  expect(await passes({ max: { tokens: 1 } }, { inputTokens: 0, outputTokens: 0 })).toBe(false);
  expect(await passes({ citations: {} }, { citations: undefined })).toBe(false);
});

test("an answer that cites nothing fails a check of its citations, unless minVerified is 0", async () => {
  const checks = [{}, { maxFailed: 0 }, { maxFailed: 2 }, { sources: [] }, { minVerified: 0 }];
  const results = await Promise.all(checks.map((citations) => passes({ citations }, { citations: [] })));
  expect(results).toEqual([false, false, false, false, true]);
});

test("a number is not found in its negative, though it is in a range", async () => {
  const answers = ["It is -42.", "(−42)", "40-42", "- 42"];
  const results = await Promise.all(answers.map((answer) => passes({ answer: "42" }, { answer })));
  expect(results).toEqual([false, false, true, true]);
  expect(await passes({ answer: "-42" }, { answer: "It is -42." })).toBe(true);
});

test("a test that returns something other than true is told so", async () => {
  const [{ passed, detail }] = await check({ answer: (text) => text.match(/not/) }, outcome);
  expect([passed, detail]).toEqual([false, expect.stringContaining("must return true")]);
});
