// turbo.json decides which tests run, and when a cached pass still holds. These tests hold what it relies on.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(root, path), "utf8");
const filesIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules")
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`));

test.each([
  ["packages", "test:library"],
  ["apps", "test:app"],
])("each folder of %s that has tests has the script %s", (parent, script) => {
  const tests = filesIn(parent).filter((file) => /\.test(-d)?\.ts$/.test(file));
  const folders = [...new Set(tests.map((file) => file.split("/", 2).join("/")))];
  expect(folders.filter((folder) => !JSON.parse(read(`${folder}/package.json`)).scripts?.[script])).toEqual([]);
});

test("no library package names a file that its cached tests do not depend on", () => {
  const outside = /["`][./]*(apps\/(bench|cli|examples|studio)|\.\.\/(docs\/|dist\/|README))|\.test\.ts["`]/;
  const code = filesIn("packages").filter((file) => file.endsWith(".ts"));
  expect(code.filter((file) => outside.test(read(file)))).toEqual([]);
});
