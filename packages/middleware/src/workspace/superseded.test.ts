import fc from "fast-check";
import { expect, it } from "vitest";
import { reduceFiles, stampChanges } from "./conflicts.ts";
import { withoutSuperseded } from "./superseded.ts";

const file = (content) => ({ content, mimeType: "text/plain", created_at: "", modified_at: "" });

it("empties what a tool has replaced", () => {
  const sifted = withoutSuperseded([{ "/a": file("1"), "/b": file("2") }, { "/a": file("3") }, { "/a": file("4") }]);
  expect(sifted).toEqual([{ "/a": file(""), "/b": file("2") }, { "/a": file("") }, { "/a": file("4") }]);
});

it("never changes the files that the writes make", () => {
  const write = fc.record({
    path: fc.constantFrom("/a", "/a", "/b"),
    content: fc.constantFrom("x", "y", "z", null),
    by: fc.constantFrom("input", "tool", "tool", "subagent"),
    // How many writes ago its author saw the files. More than none makes a rival, or a stale change.
    behind: fc.constantFrom(0, 0, 1, 2, 3),
    position: fc.nat(2),
    turn: fc.constantFrom("t1", "t2"),
  });
  const property = fc.property(fc.array(write, { maxLength: 12, size: "max" }), (given) => {
    const batch = [];
    for (const [n, { path, content, by, behind, position, turn }] of given.entries()) {
      const writes = { [path]: content && file(content) };
      const seen = reduceFiles({}, batch.slice(0, Math.max(n - behind, 0)));
      const stamp = by === "subagent" ? { position, turn, callId: `call${n}` } : { position };
      batch.push(by === "input" ? writes : stampChanges(seen, writes, stamp));
    }
    const whole = Object.entries(reduceFiles({}, batch));
    expect(Object.entries(reduceFiles({}, withoutSuperseded(batch)))).toEqual(whole);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 1_000) });
});
