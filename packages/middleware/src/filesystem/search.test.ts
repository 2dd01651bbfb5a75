import fc from "fast-check";
import { FilesystemBackend, searchFilesTool } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { pdfOf } from "../../test/pdf.ts";
import { PLACES, turnIn } from "../../test/places.ts";

const grep = (pattern, more = {}) => toolCall("grep", { pattern, regex: true, ...more });
const search = (query, more = {}) => toolCall("search_files", { query, ...more });
const tools = [searchFilesTool()];

describe.each(PLACES)("in %s", (place) => {
  test("a regular expression means the same, and a bad or a costly one does no harm", async () => {
    const files = {
      "/a.md": "\uFEFFPort 80\r\nport 443\r\n",
      "/d/b.txt": "Größe 7\n",
      "/long": `${"文".repeat(900)}id42${"a".repeat(50_000)}!`,
    };
    const cases = [
      [grep("(?i)^port \\d+$"), "/a.md:1: Port 80\n/a.md:2: port 443"],
      [grep("^\\w+ 7|80", { glob: "*.txt" }), "/d/b.txt:1: Größe 7"],
      [grep("\\d{3}", { path: "/a.md" }), "/a.md:2: port 443"],
      [grep("ort", { max_count: 1 }), expect.stringMatching(/^\/a.md:1: Port 80\n\[Showing 1; there are more/)],
      [grep("id\\d+"), expect.stringMatching(/^\/long:1: \(column 780\) …文{120}id42a+…$/)],
      [grep("(a+)+$"), "No matches."],
      [grep("--version"), "No matches."],
      [grep("(open"), expect.stringMatching(/^Error: .*cannot be used: unclosed group/)],
      [grep("a(?=b)"), expect.stringMatching(/^Error: .*cannot be used: look-around/)],
      [grep("a\\nb"), expect.stringMatching(/^Error: .*cannot be used/)],
      [grep("\\d+", { regex: false }), expect.stringContaining("unless you set regex")],
    ];
    const { results } = await turnIn(
      place,
      files,
      cases.map(([call]) => call),
    );
    expect(results).toEqual(cases.map(([, result]) => result));
  });

  test("search_files ranks passages of text and PDFs, and keeps to the permissions", async () => {
    const files = {
      "/logs.md": `${"The weather is fine today.\n".repeat(80)}A checkpoint shortens the log.\n`,
      "/d/paper.pdf": pdfOf([["Introduction"], ["Checkpointing and recovery after crashes"]]),
      "/d/中文.txt": "数据库崩溃后的恢复",
      "/scan.pdf": pdfOf([[]]),
      "/secret/a.md": "recovery crash checkpoint",
      "/large_tool_results/a": "recovery crash checkpoint",
    };
    const permissions = [{ operations: ["read"], paths: ["/secret/**"], mode: "deny" }];
    const calls = [
      search("crash recovery checkpoints"),
      search("崩溃恢复", { path: "/d" }),
      search("checkpoint", { glob: "*.md", limit: 1 }),
      search("crash", { path: "/logs.md" }),
      search("crash", { path: "/secret" }),
      search("crash", { path: "/none" }),
    ];
    const { results, sources } = await turnIn(place, files, calls, { tools, permissions });
    expect(sources[0].map(({ source, page }) => [source, page])).toEqual([
      ["/d/paper.pdf", 2],
      ["/logs.md", undefined],
    ]);
    expect(results).toEqual([
      expect.stringMatching(/^@@ \/d\/paper.pdf \| page 2, line 4 @@\nCheckpointing.*\[Not searched: \/scan.pdf/s),
      "@@ /d/中文.txt | line 1 @@\n数据库崩溃后的恢复",
      expect.stringMatching(/^@@ \/logs.md \| line \d\d @@\n.*shortens the log.$/s),
      "No passage has any of these words. Files searched: 1.",
      expect.stringContaining("Permission denied"),
      expect.stringContaining("was not found"),
    ]);
  });
});

test("context shows each line near a match once, in order, with a mark at each gap", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom("hit", "a", "b", "c"), { maxLength: 20 }),
    fc.integer({ min: 1, max: 3 }),
    async (rest, context) => {
      const lines = [...rest, "hit", "z"];
      const isShown = (n) => n >= 0 && lines.some((text, at) => text === "hit" && Math.abs(at - n) <= context);
      const rows = lines.flatMap((text, n) =>
        isShown(n)
          ? [...(isShown(n - 1) ? [] : ["--"]), text === "hit" ? `/a:${n + 1}: hit` : `/a-${n + 1}- ${text}`]
          : [],
      );
      const { results } = await turnIn("state", { "/a": lines.join("\n") }, [grep("hit", { regex: false, context })]);
      expect(results[0]).toBe(rows.slice(1).join("\n"));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test("a passage is at the line and column that it names, and a search sees the turn's own writes", async () => {
  const text = `first\n${"filler words here. ".repeat(200)}the needle. ${"more filler. ".repeat(200)}\nlast`;
  const calls = [search("needle"), toolCall("write_file", { file_path: "/a", content: text }), search("needle")];
  const { results, sources } = await turnIn("state", { "/a": "nothing" }, calls, { tools });
  const [{ line, column, text: passage }] = sources[2];
  expect([results[0], line, passage]).toEqual([
    expect.stringContaining("No passage"),
    2,
    expect.stringContaining("needle"),
  ]);
  expect(text.split("\n")[1].slice(column, column + passage.length)).toBe(passage);
});

test("a search reaches past the 1,000 files that one glob lists", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 1_200 }, (_, n) => [`/${1_000 + n}.txt`, n === 1_199 ? "needle" : "hay"]),
  );
  const { results } = await turnIn("a composite", files, [search("needle")], { tools });
  expect(results).toEqual(["@@ /2199.txt | line 1 @@\nneedle"]);
});

test("a backend that cannot list or give bytes can still write and grep", async () => {
  const fail = () => Promise.reject(new Error("Not built."));
  const backend = Object.assign(new FilesystemBackend({ rootDir: folderWith() }), { glob: fail, readRaw: fail });
  const calls = [toolCall("write_file", { file_path: "/a", content: "x" }), grep("x", { regex: false })];
  const { results } = await turnIn("state", {}, calls, { backend });
  expect(results).toEqual(["Wrote /a.", "/a:1: x\n[Not searched: PDFs. Not built.]"]);
});
