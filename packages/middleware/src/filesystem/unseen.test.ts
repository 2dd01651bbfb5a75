// What a model cannot see in a file or in a command's output.
import fc from "fast-check";
import { LocalShellBackend } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { turnIn } from "../../test/places.ts";
import { inFormOf } from "./line-ends.ts";
import { nearMatch } from "./near-match.ts";
import { screenText } from "./screen-text.ts";

const write = (file_path, content) => toolCall("write_file", { file_path, content });

describe.each(["state", "disk", "store"])("in %s", (place) => {
  test("a rewrite keeps the line ends and the BOM, unless it brings its own or the file is deleted first", async () => {
    const files = {
      "/crlf": "a\r\nb\r\n",
      "/bom": "\uFEFFa\n",
      "/lf": "a\n",
      "/fresh": "\uFEFFa\r\n",
      "/blind": "a\r\n",
    };
    const permissions = [{ operations: ["read"], paths: ["/blind"], mode: "deny" }];
    const calls = [
      toolCall("delete", { file_path: "/fresh" }),
      ...Object.keys(files).map((path) => write(path, path === "/lf" ? "x\r\ny" : "x\ny")),
    ];
    const { results, bytes } = await turnIn(place, files, calls, { permissions });
    const after = await Promise.all(Object.keys(files).map(async (path) => String(await bytes(path))));
    expect(after).toEqual(["x\r\ny", "\uFEFFx\ny", "x\r\ny", "x\ny", "x\r\ny"]);
    expect(results.slice(1, 3)).toEqual([expect.stringContaining("keeps its CRLF"), "Wrote /bom."]);
  });

  test("an edit that misses by an invisible character is told where, and changes nothing", async () => {
    const menu = "# Menu\nSoup costs 4\u00a0euros today.\n";
    const edit = toolCall("edit_file", { file_path: "/a", old_string: "costs 4 euros", new_string: "x" });
    const { results, bytes } = await turnIn(place, { "/a": menu }, [edit]);
    expect(results[0]).toContain('Line 2 has "Soup costs 4\\u00a0euros today." where old_string has "costs 4 euros".');
    expect(String(await bytes("/a"))).toBe(menu);
  });
});

test("a rewrite on disk keeps UTF-16", async () => {
  const saved = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const { bytes } = await turnIn("disk", { "/a": saved("a\r\n") }, [write("/a", "文\nb\n")]);
  expect(await bytes("/a")).toEqual(saved("文\r\nb\r\n"));
});

test("writing back what was read changes no byte, whatever the mix of line ends", () => {
  const body = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\r\n") });
  const property = fc.property(
    fc.constantFrom("", "\uFEFF"),
    body,
    (bom, text) => inFormOf(bom + text, text.replaceAll("\r\n", "\n")) === bom + text,
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ["a zero-width space", "x\nfoo\u200bbar", "foobar", 'Line 2 has "foo\\u200bbar"'],
  ["a soft hyphen", "co\u00adop", "coop", "\\u00ad"],
  ["a tab", "if a:\r\n\tb\r\n", "if a:\n    b", 'Line 2 has "\\tb" where old_string has "    b"'],
  ["a space at a line's end", "say a \nb", "a\nb", 'Line 1 has "say a "'],
  ["too much indent", "  a\n  b", "    a\n  b", 'Line 1 has "  a"'],
  ["a curly quote", "it’s", "it's", "it\\u2019s"],
  ["a dash", "1–2", "1-2", "\\u2013"],
  ["a combining accent", "cafe\u0301", "caf\u00e9", '"cafe\\u0301" where old_string has "caf\\u00e9"'],
  ["a full-width comma", "你好，世界", "你好,世界", "你好\\uff0c世界"],
  ["a character of its own", "a b", "a\u00a0b", 'old_string has "a\\u00a0b"'],
  ["a place far along a line", `${"x ".repeat(900)}a\u202fb`, "a b", "x a\\u202fb"],
  ["a last line break", "a\nb", "b\n", "ends with a line break"],
])("a miss by %s is explained", (_, text, wanted, reason) => {
  expect(nearMatch(text, wanted)).toContain(reason);
});

test("other text, and text that is there, is no near match", () => {
  expect([nearMatch("cat", "dog"), nearMatch("a a", "a"), nearMatch("a", " "), nearMatch("a", "")]).toEqual(
    Array(4).fill(undefined),
  );
});

test.each([
  ["colours", "\x1b[1;31mfail\x1b(B\x1b[m ok", "fail ok"],
  ["a bar", "start\n10%\r50%\r100%\r\ndone", "start\n100%\ndone"],
  ["a line that is cleared", "downloading\r\x1b[Kok\nlonger\x1b[2K\x1b[1Gno", "ok\nno"],
  ["a last frame that ends in a return", "1\r2\r", "2"],
  ["a spinner", "wait |\b/\b-\bok", "wait ok"],
  ["several bars", "a 1\nb 1\n\x1b[2Aa 2\nb 2\n\x1b[2F\x1b[Jall done", "all done"],
  ["a saved cursor", "n=\x1b71\x1b82", "n=2"],
  ["a link and a title", "\x1b]0;t\x07\x1b]8;;http://a\x1b\\text\x1b]8;;\x1b\\", "text"],
  ["a cleared screen", "error\x1b[2J\x1b[H\x1b[?25lnext", "error\nnext"],
  ["plain text", "a  \r\n\tb\n", "a  \r\n\tb\n"],
])("output with %s is shown as a terminal leaves it", (_, output, shown) => {
  expect(screenText(output)).toBe(shown);
});

test("no escape code is left, whatever a command prints", () => {
  const unit = fc.constantFrom(
    "\x1b",
    "\x1b[",
    "]",
    "9",
    ";",
    "A",
    "B",
    "H",
    "J",
    "K",
    "m",
    "s",
    "u",
    "\r",
    "\n",
    "\b",
    "😀",
  );
  const isClean = (text) => text.isWellFormed() && !text.includes("\x1b") && !text.includes("undefined");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (output) => isClean(screenText(output))),
    { seed: 1, numRuns: 1_000 },
  );
});

test("execute shows a progress bar's last frame", async () => {
  const command = String.raw`for n in 1 2 3; do printf '\r\033[32m%s of 3\033[0m' $n; done`;
  const backend = new LocalShellBackend({ rootDir: folderWith() });
  const { results } = await turnIn("state", {}, [toolCall("execute", { command })], { backend });
  expect(results).toEqual(["3 of 3\n[Exit code 0.]"]);
});
