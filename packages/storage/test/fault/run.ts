// The long fault test: node --import tsx packages/storage/test/fault/run.ts [kills] [first seed]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { torment } from "./harness.ts";

const [kills = 200, firstSeed = 1] = process.argv.slice(2).map(Number);
const total = { threads: 0, kills: 0, nudges: 0, effects: 0, unknown: 0 };
for (let seed = firstSeed; total.kills < kills; seed++) {
  const folder = mkdtempSync(join(tmpdir(), "keelson-fault-"));
  console.log(`seed ${seed}, in ${folder}`);
  const tally = await torment(join(folder, "threads.db"), join(folder, "log"), seed, Math.min(12, kills - total.kills));
  for (const [name, count] of Object.entries({ ...tally, threads: 1 })) total[name] += count;
  rmSync(folder, { recursive: true });
}
console.table(total);
