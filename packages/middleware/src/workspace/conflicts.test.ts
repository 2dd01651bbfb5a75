import fc from "fast-check";
import { expect, test } from "vitest";
import { digestsOf, mergeFiles, reduceFiles, subagentChanges } from "./conflicts.ts";

const version = fc.option(fc.constantFrom("one", "two", "three"), { nil: undefined });
const files = (content) => (content ? reduceFiles({}, [{ "/a": content }]) : {});

test("a background task and a subagent that made the same change leave the same file, and lose no version", () => {
  const check = (base, ours, theirs) => {
    const stamp = { turn: "t", position: 0, callId: "c" };
    const bySubagent = reduceFiles(files(ours), [subagentChanges(files(base), files(theirs), stamp)]);
    const byTask = reduceFiles(files(ours), [
      mergeFiles("c", digestsOf(files(base)), files(ours), files(theirs)).files,
    ]);
    for (const merged of [bySubagent, byTask]) {
      expect(merged["/a"]?.content).toBe(ours === base ? theirs : ours);
      const lost = theirs !== base && ours !== base && theirs !== ours;
      if (theirs) expect(merged["/conflicts/c/a"]?.content).toBe(lost ? theirs : undefined);
    }
  };
  fc.assert(fc.property(version, version, version, check), { seed: 1, numRuns: 300 });
});
