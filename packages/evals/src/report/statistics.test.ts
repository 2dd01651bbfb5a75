import fc from "fast-check";
import { expect, test } from "vitest";
import { signTest, wilson } from "./statistics.ts";

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i of %i lies between %f and %f", (passed, size, low, high) => {
  expect(wilson(passed / size, size)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("an interval holds its rate, and stays between 0 and 1", () => {
  const holds = (passed, failed) => {
    const rate = passed / (passed + failed);
    const [low, high] = wilson(rate, passed + failed);
    return 0 <= low && low <= rate && rate <= high && high <= 1;
  };
  fc.assert(
    fc.property(fc.nat(5_000), fc.integer({ min: 1, max: 5_000 }), (a, b) => holds(a, b) && holds(b, a)),
    { seed: 1 },
  );
});

test.each([
  [0, 0, 1],
  [6, 0, 2 / 64],
  [2, 8, 112 / 1024],
  [2_000, 2_000, 1],
])("%i wins and %i losses have a chance of %f", (wins, losses, chance) => {
  expect(signTest(wins, losses)).toBeCloseTo(chance, 6);
});
