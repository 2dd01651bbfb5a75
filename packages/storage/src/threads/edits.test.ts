import fc from "fast-check";
import { expect, it } from "vitest";
import { joinPieces, piecesOf } from "./edits.ts";

const stored = (text, base) => JSON.stringify(piecesOf(text, base));

it("gives any text back from its pieces", () => {
  const unit = fc.constantFrom("😀", "😁", "\ud83d", "\n", '"', "a".repeat(40), "0123456789abcdefghijklmnopqrstuvwxyz");
  const text = fc.string({ unit, maxLength: 20 });
  const property = fc.property(text, text, (text, base) => {
    expect(joinPieces(JSON.parse(Buffer.from(stored(text, base)).toString()), base)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.each([
  ["distinct", (n) => `const value${n} = ${n * 7919};\n`],
  ["identical", () => `${"x".repeat(99)}\n`],
])("keeps changes that are far apart small, among %s lines", (_, line) => {
  const part = (from) => Array.from({ length: 1_000 }, (_, n) => line(from + n)).join("");
  const base = [0, 1_000, 2_000, 3_000].map(part).join("old");
  for (const text of [
    base.replaceAll("old", "newer"),
    `first${base}last`,
    base.slice(50_000) + base.slice(0, 50_000),
  ]) {
    expect(stored(text, base).length).toBeLessThan(400);
  }
});
