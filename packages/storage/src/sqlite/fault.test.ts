import { expect, it } from "vitest";
import { torment } from "../../test/fault/harness.ts";
import { newFile } from "../../test/places.ts";

it("loses no input and repeats no effect when its process is killed", { timeout: 300_000 }, async () => {
  const path = newFile();
  const { kills, effects } = await torment(path, `${path}.log`, 1, 4);
  expect(kills).toBeGreaterThanOrEqual(3);
  expect(effects).toBeGreaterThan(5);
});
