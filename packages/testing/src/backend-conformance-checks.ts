import assert from "node:assert/strict";
import type { Backend, Result, Upload } from "@keelson/backends";

export type Subject = Pick<
  Backend,
  "ls" | "read" | "readRaw" | "write" | "edit" | "glob" | "grep" | "delete" | "uploadFiles" | "downloadFiles"
>;
type Pending<T> = Result<T> | Promise<Result<T>>;

async function ok<T>(pending: Pending<T>): Promise<Partial<T>> {
  const result = await pending;
  assert.ok(!result.error, `The call should succeed, but it said: ${result.error}`);
  return result;
}

async function refused(pending: Pending<object>, what: string): Promise<void> {
  const { error } = await pending;
  assert.ok(typeof error === "string" && error !== "", `${what} should give an error.`);
}

async function fill(backend: Subject, files: Record<string, string>): Promise<void> {
  for (const [path, content] of Object.entries(files)) await ok(backend.write(path, content));
}

async function holds(backend: Subject, path: string, content: string): Promise<void> {
  assert.equal((await ok(backend.readRaw(path))).data?.content, content);
}

async function lists(pending: Pending<{ files: { path: string }[] }>, paths: string[]): Promise<void> {
  assert.deepEqual((await ok(pending)).files?.map(({ path }) => path).sort(), paths.toSorted());
}

async function finds(pending: ReturnType<Subject["grep"]>, lines: string[]): Promise<void> {
  const { matches } = await ok(pending);
  assert.deepEqual(matches?.map(({ path, line, text }) => `${path}:${line}:${text}`).sort(), lines.toSorted());
}

const outcomes = (transfers: Upload[]): unknown[] => transfers.map(({ path, error }) => [path, error]);

const TREE = { "/a.md": "x", "/.b.md": "x", "/src/c.ts": "x", "/src/d.md": "x", "/src/e/f.ts": "x", "/src2/g.ts": "x" };

export const CHECKS: Record<string, (backend: Subject) => Promise<void>> = {
  async "an empty backend lists and finds nothing"(backend) {
    await lists(backend.ls("/"), []);
    await lists(backend.glob("**/*", "/"), []);
    await finds(backend.grep("x", "/"), []);
  },

  async "write makes folders, keeps any text exactly, and replaces a file whole"(backend) {
    for (const content of ["one\n", "", "no end", "\n\n", "a\r\nb\r\n", "\t文 😀 \\n $& "]) {
      assert.equal((await ok(backend.write("/deep/er/a.txt", content))).path, "/deep/er/a.txt");
      await holds(backend, "/deep/er/a.txt", content);
    }
  },

  async "a name is only a name"(backend) {
    const paths = ["/my notes.md", "/报告.md", "/-n", "/[id].ts", "/a..b", "/100%", "/__proto__", "/$(x) 'y'"];
    await fill(backend, Object.fromEntries(paths.map((path) => [path, path])));
    for (const path of paths) await finds(backend.grep(path, path), [`${path}:1:${path}`]);
    await lists(backend.ls("/"), paths);
  },

  async "a file has a type and times"(backend) {
    await fill(backend, { "/a.ts": "x" });
    const { data } = await ok(backend.readRaw("/a.ts"));
    assert.match(data?.mimeType ?? "", /^text\//);
    assert.ok([data?.created_at, data?.modified_at].every((time) => Number.isFinite(Date.parse(time ?? ""))));
  },

  async "read gives pages that cover each line once"(backend) {
    await fill(backend, { "/a.txt": "1\n2\n\n4\n5\n" });
    const pages = [];
    for (const offset of [0, 2, 4]) {
      const { content, startLine, endLine, totalLines, nextOffset } = await ok(backend.read("/a.txt", offset, 2));
      pages.push([String(content).replace(/\n$/, ""), startLine, endLine, totalLines, nextOffset]);
    }
    assert.deepEqual(pages, [
      ["1\n2", 1, 2, 5, 2],
      ["\n4", 3, 4, 5, 4],
      ["5", 5, 5, 5, undefined],
    ]);
    await refused(backend.read("/a.txt", 9), "An offset past the end");
  },

  async "a missing path is an error result, not an exception"(backend) {
    await refused(backend.read("/none"), "read");
    await refused(backend.readRaw("/none"), "readRaw");
    await refused(backend.edit("/none", "a", "b"), "edit");
    await refused(backend.ls("/none"), "ls");
    await refused(backend.glob("*", "/none"), "glob");
    await refused(backend.grep("a", "/none"), "grep");
  },

  async "a path is a file or a folder, never both"(backend) {
    await fill(backend, { "/folder/a": "kept" });
    await refused(backend.read("/folder"), "Reading a folder");
    await refused(backend.write("/folder", "x"), "Writing over a folder");
    await refused(backend.write("/folder/a/b", "x"), "Writing under a file");
    await holds(backend, "/folder/a", "kept");
  },

  async "spellings of a path name one file, and none leads above the root"(backend) {
    await fill(backend, { "/a/b.txt": "x" });
    for (const path of ["a/b.txt", "/a//b.txt", "/a/./b.txt"]) await holds(backend, path, "x");
    await refused(backend.read("/../a/b.txt"), "A path above the root");
    await refused(backend.glob("../*", "/"), "A pattern above the root");
  },

  async "ls shows one level, with sizes in bytes and a slash after folders"(backend) {
    await fill(backend, { ...TREE, "/src/d.md": "文" });
    await lists(backend.ls("/"), ["/.b.md", "/a.md", "/src/", "/src2/"]);
    await lists(backend.ls("/src/"), ["/src/c.ts", "/src/d.md", "/src/e/"]);
    const { files = [] } = await ok(backend.ls("/src"));
    assert.equal(files.find(({ path }) => path === "/src/d.md")?.size, 3);
    assert.equal(files.find(({ path }) => path === "/src/e/")?.is_dir, true);
  },

  async "edit takes both texts literally"(backend) {
    await fill(backend, { "/a": "abc a.c (x)\n" });
    assert.equal((await ok(backend.edit("/a", "a.c (x)", "$& $1 $$ \\1"))).occurrences, 1);
    await holds(backend, "/a", "abc $& $1 $$ \\1\n");
  },

  async "edit changes nothing unless the text occurs once, or all are asked for"(backend) {
    await fill(backend, { "/a": "x y x" });
    await refused(backend.edit("/a", "x", "z"), "Text that occurs twice");
    await refused(backend.edit("/a", "X", "z"), "Text that is not there");
    await refused(backend.edit("/a", "", "z", true), "Empty text");
    await holds(backend, "/a", "x y x");
    assert.equal((await ok(backend.edit("/a", "x", "xx", true))).occurrences, 2);
    await holds(backend, "/a", "xx y xx");
  },

  async "CRLF is hidden from read and grep, and kept by edit"(backend) {
    await fill(backend, { "/a": "one\r\ntwo\r\n" });
    assert.match(String((await ok(backend.read("/a"))).content), /^one\ntwo\n?$/);
    await finds(backend.grep("two", "/"), ["/a:2:two"]);
    await ok(backend.edit("/a", "one\ntwo", "one\nand\ntwo"));
    await holds(backend, "/a", "one\r\nand\r\ntwo\r\n");
  },

  async "glob finds files from its path, and * stays in one folder"(backend) {
    await fill(backend, TREE);
    await lists(backend.glob("*.md", "/"), ["/.b.md", "/a.md"]);
    await lists(backend.glob("**/*.ts", "/"), ["/src/c.ts", "/src/e/f.ts", "/src2/g.ts"]);
    await lists(backend.glob("*", "/src"), ["/src/c.ts", "/src/d.md"]);
    await lists(backend.glob("src/**", "/"), ["/src/c.ts", "/src/d.md", "/src/e/f.ts"]);
    await lists(backend.glob("{src,src2}/?.{md,ts}", "/"), ["/src/c.ts", "/src/d.md", "/src2/g.ts"]);
    await lists(backend.glob("/src/[a-c].ts", "/"), ["/src/c.ts"]);
    await lists(backend.glob("none/*", "/"), []);
  },

  async "grep is literal and case-sensitive, and counts lines from 1"(backend) {
    await fill(backend, { "/a": "abc\na.c a.c\nA.C\n--flag (文\n" });
    await finds(backend.grep("a.c", "/"), ["/a:2:a.c a.c"]);
    await finds(backend.grep("--flag (文", "/"), ["/a:4:--flag (文"]);
  },

  async "grep keeps to its path and its filter"(backend) {
    await fill(backend, TREE);
    await finds(backend.grep("x", "/src"), ["/src/c.ts:1:x", "/src/d.md:1:x", "/src/e/f.ts:1:x"]);
    await finds(backend.grep("x", "/src/c.ts"), ["/src/c.ts:1:x"]);
    await finds(backend.grep("x", "/", "*.md"), ["/.b.md:1:x", "/a.md:1:x", "/src/d.md:1:x"]);
    await finds(backend.grep("x", "/", "src/*.ts"), ["/src/c.ts:1:x"]);
  },

  async "grep stops at maxCount, and says so only if there is more"(backend) {
    await fill(backend, { "/a": "x\nx\n", "/b": "x\n" });
    const [cut, whole] = [await ok(backend.grep("x", "/", null, 2)), await ok(backend.grep("x", "/", null, 3))];
    assert.deepEqual([cut.matches?.length, cut.truncated], [2, true]);
    assert.deepEqual([whole.matches?.length, Boolean(whole.truncated)], [3, false]);
  },

  async "delete removes a file, or a folder and no namesake"(backend) {
    if (!backend.delete) return;
    await fill(backend, TREE);
    await ok(backend.delete("/a.md"));
    await ok(backend.delete("/src"));
    await lists(backend.glob("**/*", "/"), ["/.b.md", "/src2/g.ts"]);
  },

  async "delete refuses the root and what is not there"(backend) {
    if (!backend.delete) return;
    await fill(backend, { "/a/b": "kept" });
    for (const path of ["/", "/a/..", "/none"]) await refused(backend.delete(path), `Deleting ${path}`);
    await holds(backend, "/a/b", "kept");
  },

  async "uploaded bytes download unchanged, and text among them can be read"(backend) {
    if (!backend.uploadFiles || !backend.downloadFiles) return;
    const bytes = (hex: string): Uint8Array => Uint8Array.from(Buffer.from(hex, "hex"));
    await fill(backend, { "/old.txt": "replaced" });
    const files = Object.entries({
      "/a/b.bin": "00ff80",
      "/empty": "",
      "/bom.txt": "efbbbf610d0a",
      "/old.txt": "6869",
    });
    const uploads = await backend.uploadFiles(files.map(([path, hex]) => [path, bytes(hex)]));
    assert.deepEqual(
      outcomes(uploads),
      files.map(([path]) => [path, null]),
    );
    const downloads = await backend.downloadFiles(files.map(([path]) => path));
    assert.deepEqual(
      downloads.map(({ path, content }) => [path, content && Buffer.from(content).toString("hex")]),
      files,
    );
    await holds(backend, "/old.txt", "hi");
  },

  async "a transfer that fails has a code, and does not stop the others"(backend) {
    if (!backend.uploadFiles || !backend.downloadFiles) return;
    const paths = ["/a/b", "/a", "/../c", "/d"];
    const expected = [
      ["/a/b", null],
      ["/a", "is_directory"],
      ["/../c", "invalid_path"],
      ["/d", null],
    ];
    assert.deepEqual(outcomes(await backend.uploadFiles(paths.map((path) => [path, Uint8Array.of(120)]))), expected);
    assert.deepEqual(outcomes(await backend.downloadFiles(["/none", ...paths])), [
      ["/none", "file_not_found"],
      ...expected,
    ]);
  },
};
