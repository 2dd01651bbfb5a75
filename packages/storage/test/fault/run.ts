// The long fault test: node --import tsx packages/storage/test/fault/run.ts [kills] [first seed] [--postgres]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startPostgres } from "../postgres-server.ts";
import { bundleVictim } from "./bundle.ts";
import { torment } from "./harness.ts";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { postgres: { type: "boolean" } } });
const [kills = 200, firstSeed = 1] = positionals.map(Number);
if (!(kills >= 1 && Number.isInteger(firstSeed))) throw new Error("Usage: run.ts [kills] [first seed] [--postgres]");

const { victim, remove } = await bundleVictim();
const server = values.postgres ? await startPostgres() : undefined;
const total = { threads: 0, kills: 0, nudges: 0, steers: 0, effects: 0, unknown: 0 };
try {
  for (let seed = firstSeed; total.kills < kills; seed++) {
    // The folder stays if the trial fails.
    const folder = mkdtempSync(join(tmpdir(), "keelson-fault-"));
    console.log(`seed ${seed}, in ${folder}`);
    const place = server ? `${server.url}#seed_${seed}` : join(folder, "threads.db");
    const most = Math.min(12, kills - total.kills);
    const tally = await torment({ victim, place, log: join(folder, "log"), seed, most });
    for (const [name, count] of Object.entries({ ...tally, threads: 1 })) total[name] += count;
    rmSync(folder, { recursive: true });
  }
} finally {
  remove();
  await server?.stop();
}
console.table(total);
