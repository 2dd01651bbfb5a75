import { join } from "node:path";
import { CompositeBackend, FilesystemBackend, LocalShellBackend, StateBackend, StoreBackend } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { backendConformance } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { folderWith } from "../test/folders.ts";

const disk = () => new FilesystemBackend({ rootDir: folderWith() });
const relocate = (path = "/") => `/routed/${path.replace(/^\//, "")}`.replace("/routed/..", "/..");

/** The inside of a route, seen as a whole backend. */
function throughRoute(composite) {
  const back = (result) => JSON.parse(JSON.stringify(result).replace(/"path":"\/routed/g, '"path":"'));
  return (scope) => {
    const bound = composite.bind(scope);
    const first = (name) => [name, async (path, ...rest) => back(await bound[name](relocate(path), ...rest))];
    const second = (name) => [name, async (a, path, ...rest) => back(await bound[name](a, relocate(path), ...rest))];
    return Object.fromEntries([
      ...["ls", "read", "readRaw", "write", "edit", "delete"].map(first),
      ...["glob", "grep"].map(second),
    ]);
  };
}

describe.each(
  Object.entries({
    state: () => new StateBackend(),
    disk,
    "disk, before its root exists": () => new FilesystemBackend({ rootDir: join(folderWith(), "later") }),
    shell: () => new LocalShellBackend({ rootDir: folderWith() }),
    store: () => new StoreBackend(),
    "store in SQLite": () =>
      new StoreBackend({ store: sqliteCheckpointer(":memory:").store, namespace: ["ann@example.com"] }),
    composite: () => new CompositeBackend(disk()),
    "a route to disk": () => throughRoute(new CompositeBackend(new StateBackend(), { "/routed/": disk() })),
    "a route to state": () => throughRoute(new CompositeBackend(disk(), { "/routed/": new StateBackend() })),
  }),
)("%s", (_, create) => {
  for (const { name, run } of backendConformance(create)) test(name, run);
});

test("the suite fails a backend that is wrong, in the case that names the fault", async () => {
  class Eager extends FilesystemBackend {
    override edit(path, oldText, newText) {
      return super.edit(path, oldText, newText, true);
    }
  }
  const failed = [];
  for (const { name, run } of backendConformance(() => new Eager({ rootDir: folderWith() }))) {
    await run().catch(() => failed.push(name));
  }
  expect(failed).toEqual(["edit changes nothing unless the text occurs once, or all are asked for"]);
});
