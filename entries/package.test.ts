// These tests read the built package, which `npm test` builds first.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { tempFolder } from "../packages/common/test/temp-folder.ts";

const root = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(root, path), "utf8");
const built = (ending) => readdirSync(join(root, "dist")).filter((name) => name.endsWith(ending));

/** The packages whose code is in these files of dist/. The build marks where each module came from. */
function bundledIn(files) {
  const modules = files.flatMap((file) => [
    ...read(`dist/${file}`).matchAll(/^\/\/#region .*node_modules\/((?:@[\w.-]+\/)?[\w.-]+)/gm),
  ]);
  return [...new Set(modules.map(([, name]) => name))].sort();
}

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
  const packages = stderr.match(/^(@[\w-]+\/)?[\w-]+(?=\/|$)/gm).filter((name) => !isBuiltin(name));
  expect(new Set(packages)).toEqual(new Set(["@langchain/core", "@langchain/langgraph", "zod"]));
  expect(stderr).not.toContain("node:child_process");

  const chunks = [...new Set(stderr.match(/(?<=^\.\/).*/gm))];
  // Each file, and each 30 kB, adds about a millisecond. To make room, import a part where it is first used.
  expect(chunks.length).toBeLessThanOrEqual(4);
  expect(chunks.map((file) => read(`dist/${file}`)).join("").length).toBeLessThan(720_000);
  expect(bundledIn(chunks)).toEqual([
    "balanced-match",
    "brace-expansion",
    "fastest-levenshtein",
    "mime",
    "p-limit",
    "yocto-queue",
  ]);
});

test.each(["cli.js", "events.js"])("%s starts without the library", (file) => {
  expect(read(`dist/${file}`)).not.toMatch(/^import .*"(\.\/keelson-|@langchain)/m);
});

test("the built package finds its YAML parser", () => {
  const script = `const { parseSkillMetadata } = await import("keelson");
    console.log(parseSkillMetadata(process.argv[1], "user").description);`;
  const folder = tempFolder();
  const skill = join(folder, "SKILL.md");
  writeFileSync(skill, "---\nname: knots\ndescription: >-\n  Ties\n  knots.\n---\n");
  const args = ["--input-type=module", "-e", script, skill];
  expect(spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" }).stdout).toBe("Ties knots.\n");
});

test("each bundled package has its licence in the package", () => {
  const bundled = bundledIn([...built(".js"), ...built(".cjs")]);
  expect(bundled).toEqual(expect.arrayContaining(["commander", "yaml"]));
  const notices = read("dist/THIRD-PARTY-LICENSES.txt");
  expect(bundled.filter((name) => !notices.includes(`Name: ${name}\n`))).toEqual([]);
});

test("no bundled CommonJS module hides the function that loads it", () => {
  // The bundler can give both one name, which fails only when that code runs.
  expect(built(".js").filter((file) => /const (require_\w+) = \1\(/.test(read(`dist/${file}`)))).toEqual([]);
});

test("what the built code and its types import is installed with the package", () => {
  const installed = { ...manifest.dependencies, ...manifest.peerDependencies };
  const imports = [...built(".js"), ...built(".d.ts")].flatMap((file) => {
    const text = read(`dist/${file}`);
    // Static imports stand above the first module. Further down, such a line is text, as in a test that we write out.
    const [head] = text.split("\n//#region ", 1);
    return [
      ...head.matchAll(/^import .*"((@[\w-]+\/)?[\w:-]+)/gm),
      ...text.matchAll(/await import\("((@[\w-]+\/)?[\w:-]+)/g),
    ].map(([, name]) => name);
  });
  expect(imports).toContain("better-sqlite3");
  expect(imports.filter((name) => !isBuiltin(name) && !(name in installed))).toEqual([]);
});

test("no built file imports an optional peer only for its effects", () => {
  const isBare = (file) => (name) => read(`dist/${file}`).includes(`import "${name}"`);
  expect(built(".js").filter((file) => Object.keys(manifest.peerDependenciesMeta).some(isBare(file)))).toEqual([]);
});

test("the root package asks for each dependency as the workspace does", () => {
  const folders = [...readdirSync(join(root, "packages")).map((name) => `packages/${name}`), "apps/cli", "apps/server"];
  const needed = folders.flatMap((folder) =>
    Object.entries(JSON.parse(read(`${folder}/package.json`)).dependencies ?? {}),
  );
  const installed = needed.filter(([name]) => name in manifest.dependencies);
  expect(installed.filter(([name, range]) => manifest.dependencies[name] !== range)).toEqual([]);
});
