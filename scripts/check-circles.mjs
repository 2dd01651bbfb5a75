// Fails if folders import each other in a circle, type imports included. Biome does the same for single files.
// Within each folder, a subfolder counts as one thing: `a.ts → b/x.ts` and `b/y.ts → a.ts` make a circle.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const SOURCE = /\.tsx?$/;
const TEST = /\.test(-d)?\.tsx?$|\/test\//;
const RELATIVE_IMPORT = /(?:^import |^(?:import|export|\}).* from |\bimport\()"(\.[^"]*)"/gm;

function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return ["node_modules", "dist"].includes(entry.name) ? [] : sourcesIn(path);
    return SOURCE.test(path) && !TEST.test(path) ? [path] : [];
  });
}

/** For each file or folder, the siblings that it imports, each with one import that shows it. */
const imports = new Map();
for (const file of process.argv.slice(2).flatMap(sourcesIn)) {
  for (const [, specifier] of readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT)) {
    const target = posix.join(posix.dirname(file), specifier);
    const paths = [file.split("/"), target.split("/")];
    const depth = paths[0].findIndex((part, at) => part !== paths[1][at]) + 1;
    const [from, to] = paths.map((parts) => parts.slice(0, depth).join("/"));
    imports.set(from, (imports.get(from) ?? new Map()).set(to, `${file} imports ${specifier}`));
  }
}

const visited = new Set();
function visit(place, trail) {
  if (trail.includes(place)) {
    const circle = [...trail.slice(trail.indexOf(place)), place];
    const steps = circle.slice(1).map((to, at) => imports.get(circle[at]).get(to));
    console.error(`An import circle. Move what these share to a place below them all:\n  ${steps.join("\n  ")}\n`);
    process.exitCode = 1;
  } else if (!visited.has(place)) {
    visited.add(place);
    for (const next of imports.get(place)?.keys() ?? []) visit(next, [...trail, place]);
  }
}
for (const place of imports.keys()) visit(place, []);
