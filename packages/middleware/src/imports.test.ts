import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import * as engine from "@keelson/engine";
import * as main from "keelson";
import * as helpers from "keelson/middleware";
import { expect, test } from "vitest";

const sources = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts") && !/\btest\b/.test(path))
  .map((path) => ({ path, text: readFileSync(join(import.meta.dirname, path), "utf8") }));

/** The values that a file takes from the engine. Any form but a list of names is given whole, and so is refused. */
function fromEngine(text) {
  const statements = text.match(/\b(import|export)\b[^;]*"@keelson\/engine[^"]*"/g) ?? [];
  return statements.flatMap((statement) => {
    const [, onlyTypes, list = statement] = /(?:import|export) (type )?\{([^}]*)\} from "[^"]*"$/.exec(statement) ?? [];
    const names = onlyTypes ? [] : list.split(",").map((each) => each.trim().replace(/ as .*/, ""));
    return names.filter((name) => name && !name.startsWith("type "));
  });
}

test("a built-in takes from the engine only what users can import", () => {
  const [published, own] = [{ ...main, ...helpers }, { ...engine }];
  const taken = sources.flatMap(({ path, text }) => fromEngine(text).map((name) => ({ path, name })));
  expect(taken.map(({ name }) => name)).toContain("createMiddleware");
  expect(taken.filter(({ name }) => !published[name] || published[name] !== own[name])).toEqual([]);
});

test("the folders stand in layers, and few built-ins import another", () => {
  const below = ["shared", "window", "ranking", "pdf", "workspace", "knowledge", "stack"];
  const pairs = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/"(?:\.\.\/)+([\w-]+)\/index\.ts"/g)].map(([, to]) => [path.split(sep)[0], to]),
  );
  const rank = (folder) => (below.includes(folder) ? below.indexOf(folder) : below.length);
  // These build or run other built-ins. Before you add one, try a service in `provides`, or a folder below.
  const siblings = {
    "ask-user": ["human-in-the-loop"],
    limits: ["structured-response"],
    subagent: ["human-in-the-loop", "skills", "structured-response", "summarization"],
    "async-subagent": ["human-in-the-loop", "subagent"],
    plan: ["human-in-the-loop", "structured-response", "subagent"],
  };
  expect(pairs).toContainEqual(["filesystem", "workspace"]);
  expect(pairs.filter(([from, to]) => rank(to) >= rank(from) && !siblings[from]?.includes(to))).toEqual([]);
});
