// Writes docs/reference, from the root of the repository. With --check it changes nothing, and fails if a page is stale.
// Either way it fails if a name or an option has no doc comment.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import manifest from "../../../package.json" with { type: "json" };
import { gapsOf } from "./gaps.ts";
import { itemsOf } from "./items.ts";
import { pagesOf } from "./pages.ts";
import { readEntryPoints } from "./read.ts";

const FOLDER = "docs/reference";

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const names = Object.values(manifest.exports).flatMap((path) => path.match(/^\.\/dist\/(\w+)\.js$/)?.[1] ?? []);
const entryPoints = await readEntryPoints("entries", names, "apps/reference/tsconfig.json");
const items = itemsOf(entryPoints);
for (const gap of gapsOf(items)) fail(gap);

const pages = pagesOf(entryPoints, items);
mkdirSync(FOLDER, { recursive: true });
for (const file of new Set([...pages.keys(), ...readdirSync(FOLDER)])) {
  const path = `${FOLDER}/${file}`;
  const text = pages.get(file);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (values.check) fail(`${path} is out of date. Run: npm run docs`);
  else if (text) writeFileSync(path, text);
  else rmSync(path);
}
