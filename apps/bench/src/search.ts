// grep and glob on a large tree, beside the same ripgrep binary run by itself.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { rgPath } from "@vscode/ripgrep";
import { FilesystemBackend } from "keelson";
import { median, printTable } from "./measure.ts";

const { values } = parseArgs({
  options: { files: { type: "string", default: "50000" }, runs: { type: "string", default: "9" } },
});
const CAP = 1_000;

/** Files of 2 KB, 50 to a folder, beside an ignored folder and a cycle of links. */
function plant(root: string, count: number): void {
  for (let index = 0; index < count; index++) {
    const folder = join(root, `package-${Math.floor(index / 1_000)}`, "src", `part-${Math.floor(index / 50) % 20}`);
    if (index % 50 === 0) mkdirSync(folder, { recursive: true });
    const lines = Array.from({ length: 50 }, (_, line) => `export const value${line} = compute(${index}, ${line});\n`);
    if (index % 250 === 0) lines.push("// needle\n");
    writeFileSync(join(folder, `file-${index}.${index % 100 === 0 ? "md" : "ts"}`), lines.join(""));
  }
  mkdirSync(join(root, "dist"));
  writeFileSync(join(root, "dist", "ignored.md"), "// needle\n");
  writeFileSync(join(root, ".gitignore"), "dist/\n");
  symlinkSync("..", join(root, "package-0", "cycle"));
}

function ripgrep(root: string, args: readonly string[]): number {
  const flags = ["--no-config", "--hidden", "--no-require-git", ...args, "."];
  const { stdout } = spawnSync(rgPath, flags, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 30 });
  return stdout.split("\n").length - 1;
}

async function timed(search: () => number | Promise<number>): Promise<{ ms: number; found: number }> {
  const started = performance.now();
  const found = await search();
  return { ms: performance.now() - started, found };
}

const root = mkdtempSync(join(tmpdir(), "keelson-bench-"));
try {
  plant(root, Number(values.files));
  const backend = new FilesystemBackend({ rootDir: root });
  const grep = (text: string, filter?: string) => ({
    name: `grep \`${text}\`${filter ? ` in \`${filter}\`` : ""}`,
    ours: async () => (await backend.grep(text, "/", filter)).matches?.length ?? -1,
    args: ["--fixed-strings", "--line-number", ...(filter ? [`--glob=${filter}`] : []), text],
  });
  const glob = (pattern: string) => ({
    name: `glob \`${pattern}\``,
    ours: async () => (await backend.glob(pattern, "/")).files?.length ?? -1,
    args: ["--files", `--glob=${pattern}`],
  });

  const rows = [];
  for (const { name, ours, args } of [
    ...[grep("needle"), grep("absent"), grep("needle", "*.md"), grep("value7 ")],
    ...[
      glob("**/*.md"),
      glob("**/file-[1-3]?.ts"),
      glob("**/src/part-7/*00.*"),
      glob("**/part-[3]/*[5]5.t?"),
      glob("**/*.ts"),
    ],
  ]) {
    const pairs = [];
    for (let run = 0; run <= Number(values.runs); run++) {
      const [keelson, rg] = [await timed(ours), await timed(() => ripgrep(root, args))];
      assert.equal(keelson.found, Math.min(rg.found, CAP), name);
      // The first run warms the page cache.
      if (run > 0) pairs.push({ keelson, rg });
    }
    const [ms, rgMs] = [median(pairs.map(({ keelson }) => keelson.ms)), median(pairs.map(({ rg }) => rg.ms))];
    rows.push([name, pairs[0]?.rg.found ?? 0, ms, rgMs, ms / rgMs]);
  }
  console.log(`${values.files} files, median of ${values.runs} runs. Keelson stops at ${CAP} results; rg does not.\n`);
  printTable(["Search", "Results", "Keelson, ms", "rg, ms", "Ratio"], rows);
} finally {
  rmSync(root, { recursive: true });
}
