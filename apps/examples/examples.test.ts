import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "tsdown";
import { beforeAll, expect, test } from "vitest";
import manifest from "./package.json" with { type: "json" };

const root = join(import.meta.dirname, "../..");
const folder = join(import.meta.dirname, "src");
const tsx = pathToFileURL(join(root, "node_modules/tsx/dist/loader.mjs")).href;
const onlyLoopback = pathToFileURL(join(root, "vitest.setup.ts")).href;
const env = { ...process.env, EXAMPLE_MODEL: "", TSX_TSCONFIG_PATH: join(root, "tsconfig.json") };
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: root, env });

// Through tsx an example spends most of its time on imports. Those that do not look for files beside them are bundled.
const examples = readdirSync(folder).filter((name) => name.endsWith(".ts"));
const bundled = examples.filter((name) => !readFileSync(join(folder, name), "utf8").includes("import.meta"));
const outDir = join(import.meta.dirname, "node_modules/.cache/examples");

beforeAll(async () => {
  const entry = Object.fromEntries(bundled.map((name) => [name, join(folder, name)]));
  await build({
    config: false,
    cwd: root,
    entry: { ...entry, "only-loopback": fileURLToPath(onlyLoopback) },
    outDir,
    dts: false,
    shims: true,
    deps: { neverBundle: Object.keys(manifest.devDependencies) },
    logLevel: "error",
  });
});

test.each(examples)("%s runs, and its assertions hold", async (name) => {
  const args = bundled.includes(name)
    ? ["--import", pathToFileURL(join(outDir, "only-loopback.mjs")).href, join(outDir, `${name}.mjs`)]
    : ["--import", tsx, "--import", onlyLoopback, join(folder, name)];
  await expect(node(...args)).resolves.toBeDefined();
});

test("the snippets in the docs are those of the examples", async () => {
  await expect(node("scripts/sync-docs.mjs", "--check")).resolves.toBeDefined();
});
