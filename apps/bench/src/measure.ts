import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";

/** CPU time of this process so far, user and system, all threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1_000;
}

/** The size that the file has once its write-ahead log is folded in, free pages included. */
export function databaseMb(path: string): number {
  const db = new Database(path, { readonly: true });
  const [pages, size] = ["page_count", "page_size"].map((name) => Number(db.pragma(name, { simple: true })));
  db.close();
  return ((pages ?? 0) * (size ?? 0)) / 1e6;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Runs a script of this folder in a process of its own, and returns the JSON that it prints. */
export function inProcess<T>(script: string, job: unknown, nodeFlags: readonly string[] = []): T {
  const file = join(import.meta.dirname, script);
  return JSON.parse(
    execFileSync(process.execPath, [...nodeFlags, file, JSON.stringify(job)], {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    }),
  );
}

export function inFolder<T>(use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function printTable(head: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const cell = (value: string | number): string =>
    typeof value === "string"
      ? value
      : (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en-US");
  for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.map(cell).join(" | ")} |`);
  console.log();
}

/** A new folder that is removed when the process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
