// Writes a thread as a fixture and a vitest test.
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Recording } from "keelson/testing";
import { UsageError } from "../exit.ts";
import type { AgentFlags } from "../flags.ts";

const TEST_FILE = /\.(test|spec)\.m?[jt]s$/i;
const quoted = JSON.stringify;

interface Plan {
  title: string;
  /** Paths as the test's own folder sees them. */
  fixture: string;
  agent: string | undefined;
  ignore: readonly (string | RegExp)[];
}

function libraryTest({ title, fixture, agent, ignore }: Plan, name: string): string {
  const ignored = ignore.map((each) => (typeof each === "string" ? quoted(each) : String(each)));
  return `import { replay } from "keelson/testing";
import { expect, test } from "vitest";
import ${name === "agent" ? "{ agent }" : "agent"} from ${quoted(agent)};

const recording = new URL(${quoted(fixture)}, import.meta.url);

test(${quoted(title)}, async () => {
  // This rejects at the first difference from the recording.
  const { requests } = await replay(agent, recording${ignored.length > 0 ? `, { ignore: [${ignored.join(", ")}] }` : ""});
  expect(requests).not.toHaveLength(0);
});
`;
}

/** For an agent that only the command can build: its own, or one that a module makes from the command's parts. */
function commandTest({ title, fixture, agent, ignore }: Plan, dir: string, plan: boolean | undefined): string {
  const words = [
    ...[quoted("replay"), `here(${quoted(fixture)})`, quoted("--dir"), `here(${quoted(dir)})`],
    ...(agent ? [quoted("--agent"), `here(${quoted(agent)})`] : []),
    ...(plan ? [quoted("--plan")] : []),
    ...ignore.map((each) => quoted(`--ignore=${each}`)),
  ];
  return `import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";

const here = (path = "") => join(import.meta.dirname, path);
const command = join(createRequire(import.meta.url).resolve("keelson/package.json"), "../dist/cli.js");

test(${quoted(title)}, { timeout: 60_000 }, () => {
  const args = [${words.join(", ")}];
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], { encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
});
`;
}

/** Resolves to the two files. */
export async function writeReplayTest(
  file: string,
  recording: Recording,
  flags: AgentFlags & { dir: string },
  ignore: Plan["ignore"],
): Promise<string[]> {
  if (!TEST_FILE.test(file)) throw new UsageError(`--test needs a name such as test/refund.test.ts, not "${file}".`);
  const fixture = file.replace(TEST_FILE, ".recording.json");
  const taken = [file, fixture].find((each) => existsSync(each));
  if (taken) throw new UsageError(`${taken} already exists. Remove it, or name another file.`);
  const near = (path: string): string =>
    `./${relative(dirname(resolve(file)), path).replaceAll("\\", "/")}`.replace(/^\.\/\.\./, "..");
  const plan: Plan = {
    title: `${basename(file).replace(TEST_FILE, "")} replays as it was recorded`,
    fixture: near(resolve(fixture)),
    agent: flags.agent && near(flags.agent),
    ignore,
  };
  const module: Record<string, unknown> = flags.agent ? await import(pathToFileURL(flags.agent).href) : {};
  const name = module.agent ? "agent" : "default";
  const test =
    typeof module[name] === "object" ? libraryTest(plan, name) : commandTest(plan, near(flags.dir), flags.plan);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(fixture, `${JSON.stringify(recording, undefined, 1)}\n`, { flag: "wx" });
  await writeFile(file, test, { flag: "wx" });
  return [file, fixture];
}
