import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { FilesystemBackend } from "keelson";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../test/folders.ts";

function onDisk(files, options = {}) {
  const rootDir = folderWith(files);
  const at = (path) => join(rootDir, path);
  return { backend: new FilesystemBackend({ rootDir, ...options }), at, bytes: (path) => readFileSync(at(path)) };
}

describe("confinement", () => {
  /** A root beside a folder whose name starts the same, with links to it. */
  function linked() {
    const top = folderWith({ "root/in.txt": "word", "root-2/private.txt": "private word" });
    const [rootDir, outside] = [join(top, "root"), join(top, "root-2")];
    symlinkSync(outside, join(rootDir, "folder"));
    symlinkSync("../root-2/private.txt", join(rootDir, "file"));
    symlinkSync("../root-2/new.txt", join(rootDir, "dangling"));
    const untouched = () => [readdirSync(outside), readFileSync(join(outside, "private.txt"), "utf8")];
    return { backend: new FilesystemBackend({ rootDir }), top, rootDir, outside, untouched };
  }

  test.each(["../root-2/private.txt", "/a/../../root-2", "/folder/private.txt", "/folder/x/y", "/file", "/dangling"])(
    "no operation gets out by %s",
    async (path) => {
      const { backend, top, untouched } = linked();
      const results = await Promise.all([
        ...[backend.ls(path), backend.read(path), backend.readRaw(path)],
        ...[backend.write(path, "x"), backend.edit(path, "word", "x")],
        ...[backend.glob("*", path), backend.grep("word", path)],
      ]);
      for (const result of results) expect(result).toEqual({ error: expect.stringContaining("outside the workspace") });
      await backend.delete(path);
      expect(JSON.stringify(results)).not.toContain(top);
      expect(untouched()).toEqual([["private.txt"], "private word"]);
    },
  );

  test("no pattern or walk gets out", async () => {
    const { backend, outside } = linked();
    const patterns = ["**", "../*/*", "{..,x}/**", "folder/*", "*/*", "{folder,x}/*", "\\.\\./**", `${outside}/*`];
    const results = patterns.flatMap((pattern) => [backend.glob(pattern), backend.grep("word", "/", pattern)]);
    const text = JSON.stringify(await Promise.all([...results, backend.ls("/")]));
    expect(text).toContain("in.txt");
    expect(text).not.toContain("private");
  });

  test("a host path outside the root lands inside it, and one inside names its file", async () => {
    const { backend, rootDir, outside, untouched } = linked();
    await backend.write(`${outside}/private.txt`, "x");
    expect([existsSync(join(rootDir, outside)), untouched()]).toEqual([true, [["private.txt"], "private word"]]);
    const fresh = linked();
    expect((await fresh.backend.read(`${fresh.rootDir}/in.txt`)).content).toBe("word");
    expect((await fresh.backend.delete(fresh.rootDir)).error).toMatch(/root cannot be deleted/);
  });

  test("a link inside the root is edited through, and deleted by itself", async () => {
    const { backend, at, bytes } = onDisk({ "real/a": "old" });
    symlinkSync("real/a", at("link"));
    await backend.edit("/link", "old", "new");
    expect(lstatSync(at("link")).isSymbolicLink()).toBe(true);
    await backend.delete("/link");
    expect([readdirSync(at("")), `${bytes("real/a")}`]).toEqual([["real"], "new"]);
  });

  test("the root may itself be a link", async () => {
    const { at } = onDisk({ "real/a": "word" });
    symlinkSync("real", at("link"));
    const backend = new FilesystemBackend({ rootDir: at("link") });
    expect((await backend.grep("word")).matches).toEqual([{ path: "/a", line: 1, text: "word" }]);
    expect((await backend.delete("/")).error).toMatch(/root/);
  });

  test("with virtualMode off, paths are the host's, and the root still cannot be deleted", async () => {
    const { top, rootDir, outside } = linked();
    const backend = new FilesystemBackend({ rootDir, virtualMode: false });
    expect((await backend.read("../root-2/private.txt")).content).toBe("private word");
    expect((await backend.glob("*.txt")).files).toMatchObject([{ path: `${rootDir}/in.txt` }]);
    expect((await backend.grep("word", outside)).matches).toMatchObject([{ path: `${outside}/private.txt` }]);
    expect((await backend.glob(`${outside}/*.txt`)).files).toMatchObject([{ path: `${outside}/private.txt` }]);
    expect((await backend.delete(top)).error).toMatch(/root cannot be deleted/);
  });
});

describe("encodings", () => {
  test.each([
    ["utf-8", false, undefined],
    ["utf-8", true, undefined],
    ["utf-16le", true, undefined],
    ["utf-16be", true, undefined],
    ["gbk", false, "gbk"],
    ["shift_jis", false, "Shift_JIS"],
  ])("%s (BOM: %s, option: %s) is read, searched and changed in its own form", async (form, addBOM, encoding) => {
    const saved = (text) => iconv.encode(text, form, { addBOM });
    const { backend, bytes } = onDisk({ a: saved("中文 one\r\ntwo\r\n") }, { encoding });
    expect((await backend.read("/a")).content).toBe("中文 one\ntwo");
    expect((await backend.grep("中文")).matches).toEqual([{ path: "/a", line: 1, text: "中文 one" }]);
    await backend.edit("/a", "one\n", "一\n二\n");
    expect(bytes("a")).toEqual(saved("中文 一\r\n二\r\ntwo\r\n"));
    await backend.write("/a", "三");
    expect(bytes("a")).toEqual(saved("三"));
  });

  test.each([
    ["GBK with no option", iconv.encode("任务 old", "gbk"), /not valid utf-8.*encoding option/],
    ["UTF-16 cut short", Buffer.from("\uFEFFold!", "utf16le").subarray(0, -1), /not valid utf-16le/],
    ["binary data", Buffer.from("old\0\x01\x02"), /binary/],
  ])("%s is named as such and never changed", async (_, content, words) => {
    const { backend, bytes } = onDisk({ a: content });
    expect((await backend.edit("/a", "old", "new")).error).toMatch(words);
    expect((await backend.write("/a", "new")).error).toMatch(words);
    expect(bytes("a")).toEqual(content);
  });

  test("a BOM outranks the encoding option when a file is read or changed", async () => {
    const { backend, bytes } = onDisk({ a: "\uFEFF中文" }, { encoding: "gbk" });
    await backend.edit("/a", "文", "间");
    expect([(await backend.read("/a")).content, `${bytes("a")}`]).toEqual(["中间", "\uFEFF中间"]);
  });

  test("text that the encoding cannot hold is refused, as is an unknown encoding", async () => {
    const { backend, bytes } = onDisk({ a: "old" }, { encoding: "windows-1252" });
    expect((await backend.edit("/a", "old", "文")).error).toMatch(/cannot hold/);
    expect(`${bytes("a")}`).toBe("old");
    const unknown = onDisk({ a: "old" }, { encoding: "utf-9" }).backend;
    for (const { error } of [await unknown.read("/a"), await unknown.grep("old")]) expect(error).toContain("utf-9");
  });

  test("content, not the extension, tells text from bytes", async () => {
    const { backend } = onDisk({ Makefile: "all:", "a.ts": "let a", "a.txt": Buffer.from([1, 0, 2]) });
    const contents = await Promise.all(["Makefile", "a.ts", "a.txt"].map((path) => backend.read(path)));
    expect(contents.map(({ content }) => content)).toEqual(["all:", "let a", Buffer.from([1, 0, 2])]);
  });
});

describe("changes", () => {
  test("edits from many backends at once all land, and a reader sees only whole files", async () => {
    const lines = Array.from({ length: 30 }, (_, index) => `line ${index};`);
    const { at, bytes } = onDisk({ a: lines.join("\n") });
    const sizes = new Set();
    const watcher = setInterval(() => sizes.add(bytes("a").length));
    const edit = (line) => new FilesystemBackend({ rootDir: at("") }).edit("/a", line, line.toUpperCase());
    await Promise.all(lines.map(edit)).finally(() => clearInterval(watcher));
    expect(`${bytes("a")}`).toBe(lines.join("\n").toUpperCase());
    expect([[...sizes], readdirSync(at(""))]).toEqual([[bytes("a").length], ["a"]]);
  });

  test("a script stays executable", async () => {
    const { backend, at } = onDisk({ run: "old" });
    chmodSync(at("run"), 0o750);
    await backend.edit("/run", "old", "new");
    expect(statSync(at("run")).mode & 0o777).toBe(0o750);
  });

  test.skipIf(process.getuid?.() === 0)("a read-only file is left alone (skipped as root)", async () => {
    const { backend, at } = onDisk({ a: "old" });
    chmodSync(at("a"), 0o444);
    expect((await backend.write("/a", "new")).error).toMatch(/protected/);
  });

  test("a name may have 244 bytes, which leaves room for the temporary file's suffix", async () => {
    const { backend } = onDisk({});
    expect(await backend.write("n".repeat(244), "x")).not.toHaveProperty("error");
    expect((await backend.write("n".repeat(256), "x")).error).toMatch(/too long/);
  });
});

test("a pipe, a cycle of links and an oversized file are refused at once", async () => {
  const { backend, at } = onDisk({ big: "word\n".repeat(1_000) }, { maxFileSizeMb: 0.001 });
  execFileSync("mkfifo", [at("pipe")]);
  symlinkSync("loop", at("loop"));
  const errors = await Promise.all(["pipe", "loop", "big"].map(async (path) => (await backend.read(path)).error));
  expect(errors.join("\n")).toMatch(/not a regular file.*\n.*cycle of links.*\n.*over the limit/);
  expect((await backend.grep("word", "/", null, 1)).matches).toHaveLength(1);
});
