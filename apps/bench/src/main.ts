// Runs the benchmarks that are named, or all of them, each in a process of its own. Flags are passed on.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";

const BENCHMARKS = ["threads", "http", "scale", "long", "context", "plans", "search", "citations", "server"];

const flags = process.argv.slice(2).filter((word) => word.startsWith("--"));
const asked = process.argv.slice(2).filter((word) => !flags.includes(word));
const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${BENCHMARKS.join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`## ${name}\n`);
  execFileSync(process.execPath, [join(import.meta.dirname, `${name}.js`), ...flags], { stdio: "inherit" });
}
