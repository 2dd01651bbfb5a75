import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsdown";

/** Inside the package, so that the bundle finds the database drivers. */
const CACHE = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));
const DRIVERS = /^(better-sqlite3|pg)$/;

/** The victim starts hundreds of times, and from its sources it would spend most of each life on imports. */
export async function bundleVictim() {
  mkdirSync(CACHE, { recursive: true });
  const outDir = mkdtempSync(join(CACHE, "victim-"));
  await build({
    config: false,
    entry: fileURLToPath(new URL("victim.ts", import.meta.url)),
    outDir,
    dts: false,
    logLevel: "error",
    deps: { neverBundle: [DRIVERS], alwaysBundle: (id) => !DRIVERS.test(id), onlyBundle: false },
  });
  return { victim: join(outDir, "victim.mjs"), remove: () => rmSync(outDir, { recursive: true }) };
}
