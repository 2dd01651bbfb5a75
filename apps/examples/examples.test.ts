import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "../..");
const folder = join(import.meta.dirname, "src");
const tsx = pathToFileURL(join(root, "node_modules/tsx/dist/loader.mjs")).href;
const onlyLoopback = pathToFileURL(join(root, "vitest.setup.ts")).href;
const env = { ...process.env, EXAMPLE_MODEL: "", TSX_TSCONFIG_PATH: join(root, "tsconfig.json") };
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: root, env });

test.each(readdirSync(folder).filter((name) => name.endsWith(".ts")))(
  "%s runs, and its assertions hold",
  async (name) => {
    await expect(node("--import", tsx, "--import", onlyLoopback, join(folder, name))).resolves.toBeDefined();
  },
);

test("the snippets in the docs are those of the examples", async () => {
  await expect(node("scripts/sync-docs.mjs", "--check")).resolves.toBeDefined();
});
