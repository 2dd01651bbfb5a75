import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What the ledger agent has written so far. */
export function ledgerOf(folder: string): any[] {
  const file = join(folder, "ledger");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}
