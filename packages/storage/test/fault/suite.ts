import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { type NewPlace, tempFolder } from "../places.ts";
import { bundleVictim } from "./bundle.ts";
import { torment } from "./harness.ts";

/** The short version of run.ts. */
export function faultSuite(newPlace: NewPlace) {
  it("loses no input or steering and repeats no effect when its process is killed", { timeout: 300_000 }, async () => {
    const { victim, remove } = await bundleVictim();
    onTestFinished(remove);
    let [kills, steers] = [0, 0];
    for (const seed of [1, 2, 3]) {
      const tally = await torment({ victim, place: newPlace(), log: join(tempFolder(), "log"), seed, most: 5 });
      expect(tally.effects).toBeGreaterThan(5);
      kills += tally.kills;
      steers += tally.steers;
    }
    expect(kills).toBeGreaterThanOrEqual(8);
    expect(steers).toBeGreaterThanOrEqual(8);
  });
}
