import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateTokens } from "../window/index.ts";
import { createRanking, passagesOf } from "./index.ts";

const TEXTS = [
  "The ferry is on time, and the weather is what it was.",
  "What is the plan? It is the same as it was.",
  "Bookings for the Kiel crossing were cancelled.",
  "Call createIssue with ERR_QUOTA_4711.",
  "Le café ferme à midi.",
  "预写日志保证了事务的持久性。",
  "项目负责人是欧阳靖雯，预算为三百万。",
  "用PostgreSQL做存储",
];

test.each([
  ["what is the booking", 2],
  ["CANCELLING", 2],
  ["create issue", 3],
  ["createissue", 3],
  ["4711", 3],
  ["cafe", 4],
  ["事务持久性如何保证", 5],
  ["靖雯", 6],
  ["预算是多少？", 6],
  ["ｐｏｓｔｇｒｅｓｑｌ", 7],
])("%s finds its text first", async (query, index) => {
  const ranking = await createRanking();
  for (const [place, text] of [...TEXTS, ...Array(20).fill(TEXTS[1])].entries()) ranking.add(text, place);
  expect(ranking.search(query)[0]).toBe(index);
});

test.each(["", " ", "?!", "absent", "__proto__", "\ud800"])("%j finds nothing", async (query) => {
  const ranking = await createRanking();
  ranking.add(TEXTS[0], 0);
  expect(ranking.search(query)).toEqual([]);
});

test("passages are the whole text, each within its size and with no half character", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", " ", "\n", ". ", "。", "任", "😀"),
    maxLength: 400,
    size: "max",
  });
  const property = fc.property(text, fc.integer({ min: 3, max: 30 }), (whole, tokens) => {
    const passages = passagesOf(whole, tokens);
    expect(passages.map((each) => each.text).join("")).toBe(whole);
    for (const { text, offset } of passages) {
      expect([estimateTokens(text) <= tokens, text.isWellFormed(), whole.startsWith(text, offset)]).not.toContain(
        false,
      );
    }
  });
  fc.assert(property, { seed: 1 });
});
