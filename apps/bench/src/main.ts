// Runs the benchmarks that are named, or all that need no model, each in a process of its own. Flags are passed on.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";

const BENCHMARKS = ["threads", "http", "scale", "long", "record", "context", "plans", "search", "citations", "server"];
/** These measure the model's work and not the process, so they run from their source. */
const ON_A_REAL_MODEL = ["research", "tasks", "recall"];
const ALL = [...BENCHMARKS, ...ON_A_REAL_MODEL];

// A word after a flag is its value, unless it names a benchmark.
const words = process.argv.slice(2);
const isName = (word: string, index: number): boolean =>
  ALL.includes(word) || !(word.startsWith("--") || words[index - 1]?.startsWith("--"));
const asked = words.filter(isName);
const flags = words.filter((word, index) => !isName(word, index));
const unknown = asked.find((name) => !ALL.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${ALL.join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`## ${name}\n`);
  const script = ON_A_REAL_MODEL.includes(name)
    ? ["--import", "tsx", join(import.meta.dirname, `../src/real-model/${name}.ts`)]
    : [join(import.meta.dirname, `${name}.js`)];
  const { status } = spawnSync(process.execPath, [...script, ...flags], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
