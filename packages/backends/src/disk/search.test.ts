import { symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { rgPath } from "@vscode/ripgrep";
import fc from "fast-check";
import { CompositeBackend, FilesystemBackend, StateBackend } from "keelson";
import { expect, test } from "vitest";
import { folderWith } from "../../test/folders.ts";
import { toFileData } from "../file-data.ts";

const holding = (paths) => Object.fromEntries(paths.map((path) => [path, "word\n"]));
const onDisk = (files) => new FilesystemBackend({ rootDir: folderWith(files) });
const pathsOf = ({ files, matches, error }) => error ?? (files ?? matches).map(({ path }) => path);

/** What glob and grep each find under a folder, which must be the same. */
async function found(backend, folder = "/", name = "*.txt") {
  const globbed = pathsOf(await backend.glob(`**/${name}`, folder));
  expect(pathsOf(await backend.grep("word", folder, name))).toEqual(globbed);
  return globbed;
}

test.each([
  ["plain", "build/\nlog*\n!log-kept.txt\n"],
  ["saved with a BOM and CRLF", "\uFEFFbuild/\r\n\r\nlog*\r\n!log-kept.txt\r\n"],
])("a .gitignore, %s, holds with no repository and from any folder", async (_, rules) => {
  const files = holding(["build/a.txt", "src/build/a.txt", "src/log.txt", "src/log-kept.txt", ".git/a.txt"]);
  const backend = onDisk({ ...files, ".gitignore": rules });
  for (const folder of ["/", "/src"]) expect(await found(backend, folder)).toEqual(["/src/log-kept.txt"]);
});

test("a nested .gitignore is anchored at its own folder, wherever the search starts", async () => {
  const files = holding(["gen/a", "b", "c", "kept/b", "d"].map((name) => `p[1]/src/${name}.txt`));
  const rules = { ".gitignore": "d.txt", "p[1]/.gitignore": "\uFEFFsrc/gen/\r\n/src/b.txt\n# a/b\nc.txt\n!/src/d.txt" };
  const backend = onDisk({ ...files, ...rules });
  for (const folder of ["/", "/p[1]", "/p[1]/src"]) {
    expect(await found(backend, folder)).toEqual(["/p[1]/src/d.txt", "/p[1]/src/kept/b.txt"]);
  }
});

test("an ignored folder is searched when it is named, and rules above the root do not apply", async () => {
  const top = folderWith({
    ".gitignore": "*",
    "root/.gitignore": "dist",
    ...holding(["root/dist/a.txt", "root/b.txt"]),
  });
  const backend = new FilesystemBackend({ rootDir: join(top, "root") });
  expect([await found(backend), await found(backend, "/dist")]).toEqual([["/b.txt"], ["/dist/a.txt"]]);
});

test("a walk survives cycles of links, and grep passes over binary files", async () => {
  const rootDir = folderWith({ "a/b.txt": "word", "a/c.bin": "word\0" });
  symlinkSync("..", join(rootDir, "a/up"));
  symlinkSync("self", join(rootDir, "self"));
  const backend = new FilesystemBackend({ rootDir });
  expect([await found(backend), pathsOf(await backend.grep("word"))]).toEqual([["/a/b.txt"], ["/a/b.txt"]]);
});

test("results stop at 1,000, and say so", async () => {
  const backend = onDisk(holding(Array.from({ length: 1_100 }, (_, index) => `${index}.txt`)));
  for (const result of [await backend.glob("*"), await backend.grep("word")]) {
    expect([pathsOf(result).length, result.truncated]).toEqual([1_000, true]);
  }
});

test("an aborted run searches no further", async () => {
  const backend = onDisk(holding(["a"])).bind({ state: {}, signal: AbortSignal.abort() });
  await expect(backend.grep("word")).rejects.toThrow(/abort/i);
});

test("patterns that would stall a regular expression or fill memory are answered", async () => {
  const backend = onDisk(holding(["a".repeat(200), `${"a/".repeat(60)}a`]));
  for (const pattern of [`${"*a".repeat(100)}*b`, `${"**/a/".repeat(30)}b`, "[".repeat(1_000), "{".repeat(1_000)]) {
    expect(pathsOf(await backend.glob(pattern))).toEqual([]);
  }
  for (const pattern of ["{a,b}".repeat(100), "{1..999999999}", "a".repeat(5_000)]) {
    expect((await backend.glob(pattern)).error).toMatch(/at most/);
  }
});

test("disk, state and a composite of both find the same files for any pattern", async () => {
  const paths = ["a.md", ".a", "b/a.md", "b/b/a.ts", "b/b/ab", "b/c/b/a.md", "c/[a].ts", "c/b/.md", "c/文.md"];
  const scope = (names) => ({
    state: { files: Object.fromEntries(names.map((name) => [`/${name}`, toFileData(name, "word\n")])) },
  });
  const routed = (path) => path.startsWith("b/b/");
  const composite = new CompositeBackend(onDisk(holding(paths.filter((path) => !routed(path)))), {
    "/b/b/": new StateBackend(),
  });
  const [state, ...others] = [
    new StateBackend(scope(paths)),
    onDisk(holding(paths)),
    composite.bind(scope(paths.filter(routed))),
  ];
  const segment = fc.constantFrom(..."** ** * * b b c a* *.md ?.ts [a].ts [!b]* {a.md,b} {b/b,c} a.md".split(" "));
  const patterns = fc.tuple(fc.constantFrom("", "", "/"), fc.array(segment, { minLength: 1, maxLength: 4 }));
  const property = fc.asyncProperty(patterns, fc.constantFrom("/", "/b", "/b/b"), async ([start, segments], from) => {
    const pattern = start + segments.join("/");
    const both = async (backend) =>
      [await backend.glob(pattern, from), await backend.grep("word", from, pattern)].map(pathsOf);
    for (const backend of others) expect(await both(backend)).toEqual(await both(state));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("ripgrep comes in a registry package, with no install script to download it", () => {
  const main = createRequire(import.meta.url).resolve("@vscode/ripgrep");
  for (const file of [main, rgPath]) {
    const { name, scripts = {} } = createRequire(file)("../package.json");
    expect([name, Object.keys(scripts)]).toEqual([expect.stringMatching(/^@vscode\/ripgrep/), []]);
  }
});

test("glob lists a link to a file inside the root, and no other link", async () => {
  const top = folderWith({
    "root/.gitignore": "ignored.md",
    "root/docs/a.md": "x",
    "root/only/.keep": "",
    "out.md": "x",
  });
  const links = { "b c.md": "docs/a.md", "only/d.md": "../b c.md", "ignored.md": "docs/a.md", "folder.md": "docs" };
  for (const [name, target] of Object.entries({ ...links, "out.md": "../out.md", "dangling.md": "none" })) {
    symlinkSync(target, join(top, "root", name));
  }
  const backend = new FilesystemBackend({ rootDir: join(top, "root") });
  expect(pathsOf(await backend.glob("**/*.md"))).toEqual(["/b c.md", "/docs/a.md", "/only/d.md"]);
  expect(pathsOf(await backend.glob("?.md", "/only"))).toEqual(["/only/d.md"]);
});

test("a pattern that costs too much is refused, and a broad one over many files is not", async () => {
  const inState = (paths) =>
    new StateBackend({ state: { files: Object.fromEntries(paths.map((path) => [path, toFileData(path, "word")])) } });
  const long = Array.from({ length: 100 }, (_, index) => `${"a".repeat(240)}${index}`);
  const costly = `*${"?".repeat(120)}x{1..64}`;
  for (const backend of [inState(long.map((name) => `/${name}`)), onDisk(holding(long))]) {
    expect(pathsOf(await backend.glob(costly))).toMatch(/too long to match/);
    expect(pathsOf(await backend.grep("word", "/", costly))).toMatch(/too long to match/);
  }
  const many = inState(Array.from({ length: 30_000 }, (_, index) => `/src/app/parts/module-${index}/some-name.ts`));
  expect(pathsOf(await many.glob("**/*{test,spec}*.{ts,tsx,js,jsx}"))).toEqual([]);
});
