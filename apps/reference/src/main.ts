// Writes docs/reference, from the root of the repository. With --check it changes nothing, and fails if a page is stale.
// Either way it fails if an exported name has no doc comment.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ReferenceReflection } from "typedoc";
import { pagesOf } from "./pages.ts";
import { readEntryPoints } from "./read.ts";
import { commentOf } from "./section.ts";

const FOLDER = "docs/reference";

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const entryPoints = await readEntryPoints();
for (const { specifier, exports } of entryPoints) {
  const bare = exports.filter((each) => !(each instanceof ReferenceReflection) && !commentOf(each));
  for (const { name } of bare) fail(`${name}, which ${specifier} exports, has no doc comment.`);
}

const pages = pagesOf(entryPoints);
mkdirSync(FOLDER, { recursive: true });
for (const file of new Set([...pages.keys(), ...readdirSync(FOLDER)])) {
  const path = `${FOLDER}/${file}`;
  const text = pages.get(file);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (values.check) fail(`${path} is out of date. Run: npm run docs`);
  else if (text) writeFileSync(path, text);
  else rmSync(path);
}
