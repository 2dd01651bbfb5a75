// These tests read the built package, which `npm test` builds first.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

const root = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(root, path), "utf8");

test("the public names are those that were promised", async () => {
  const entries = Object.entries(manifest.exports).filter(([, file]) => file.endsWith(".js"));
  const lines = entries.flatMap(([path, file]) => {
    const [, list] = read(file.replace(/js$/, "d.ts")).match(/^export \{ (.*) \};$/m);
    const names = list.split(", ").map((each) => each.split(" ").at(-1));
    return names.sort().map((name) => `${path.replace(".", "keelson")} ${name}\n`);
  });
  await expect(lines.join("")).toMatchFileSnapshot("exports.txt");
});

test("importing keelson loads no provider, database driver or server", () => {
  const hook = `export const resolve = (name, from, next) => {
    if (from.parentURL?.includes("/dist/") && !from.parentURL.includes("node_modules")) process._rawDebug(name);
    return next(name, from);
  }`;
  const script = `(await import("node:module")).register("data:text/javascript,${encodeURIComponent(hook)}");
    await import("keelson");`;
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: root,
    encoding: "utf8",
  });
  const packages = stderr.match(/^(@[\w-]+\/)?[\w-]+(?=\/|$)/gm);
  const small = ["brace-expansion", "fastest-levenshtein", "mime", "p-limit"];
  expect(new Set(packages)).toEqual(new Set(["@langchain/core", "@langchain/langgraph", "zod", ...small]));
});

test("the root package asks for each dependency as the workspace does", () => {
  const bundled = [...readdirSync(join(root, "packages")).map((name) => `packages/${name}`), "apps/cli", "apps/server"];
  const needed = bundled.flatMap((folder) =>
    Object.entries(JSON.parse(read(`${folder}/package.json`)).dependencies ?? {}),
  );
  const outside = needed.filter(([name]) => !name.startsWith("@keelson/") && !(name in manifest.peerDependencies));
  expect(outside.filter(([name, range]) => manifest.dependencies[name] !== range)).toEqual([]);
});
