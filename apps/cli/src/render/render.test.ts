import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import colors from "picocolors";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { columns, oneLine, safe, safeJson, wrap } from "../terminal/text.ts";
import { callLine, outputLines } from "./calls.ts";
import { changeLines } from "./change.ts";
import { todoLines, windowed } from "./checklist.ts";
import { MarkdownStream, renderMarkdown } from "./markdown.ts";

const canvas = (width = 60) => ({ width, paint: colors.createColors(false) });
const seeded = { seed: 7, numRuns: 150 };
const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((all) => all.join(""));
const hostile = textOf(
  "\x1b[2J",
  "\x1b]0;title\x07",
  "\x9b1m",
  "\r",
  "\b",
  "\u202e",
  "&#27;[2J",
  "&#x9b;",
  "`",
  "**",
  "[a](",
  ")",
  "\n",
  "```\n",
  "| a |\n|-|\n",
  "a ",
);
const ACTS = /[^\P{Cc}\t\n]|\u202e/u;

describe("text from a model or a tool", () => {
  test("holds no control character after any renderer", () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const call = { name: text, args: { [text]: text }, result: { status: "error" as const, text } };
        const shown = [
          ...renderMarkdown(text, canvas()),
          callLine(call, canvas()),
          ...outputLines(
            { name: "execute", args: {}, result: { status: "success", text: `${text}\n[Exit code 0.]` } },
            canvas(),
          ),
          ...todoLines([{ content: text, status: "pending" }], canvas()),
          ...changeLines(call, undefined, canvas()),
          ...changeLines(
            { name: "write_file", args: { file_path: text, content: text } },
            { path: text, found: "text", before: "old", after: text, problem: text },
            canvas(),
          ),
          safeJson(text),
        ];
        expect(shown.join("\n")).not.toMatch(ACTS);
        expect(JSON.parse(safeJson(text))).toBe(text);
      }),
      seeded,
    );
  });

  test("cannot hide part of a command", () => {
    const command = "echo hi \x1b]0; rm x \x07\rls";
    expect(changeLines({ name: "execute", args: { command } }, undefined, canvas())).toEqual([
      "Run a command",
      "$ echo hi ␛]0; rm x ␇␍ls",
    ]);
    expect(safe("a\r\nb")).toBe("a\nb");
  });
});

describe("width", () => {
  test("Chinese and emoji line up in columns", () => {
    expect(
      columns(
        [
          ["北京", "1"],
          ["👩‍💻x", "2"],
          ["abcde", "3"],
        ],
        40,
      ),
    ).toEqual(["北京   1", "👩‍💻x    2", "abcde  3"]);
  });

  test("Chinese breaks neither before a comma nor inside a Latin word, and loses nothing", () => {
    expect(wrap("重放日志，恢复（WAL）事务。", 8)).toEqual(["重放日", "志，恢复", "（WAL）", "事务。"]);
    const { bold } = colors.createColors(true);
    const text = textOf("日志", "志，", `${bold("事务")}。`, " SQLite ", "（WAL）");
    fc.assert(
      fc.property(text, fc.integer({ min: 10, max: 30 }), (source, width) => {
        const lines = wrap(source, width).map(stripVTControlCharacters);
        expect(lines.filter((line) => /^[，。）]|（$/.test(line) || stringWidth(line) > width)).toEqual([]);
        expect(lines.join("\n").match(/\w+|\S/g)).toEqual(stripVTControlCharacters(source).match(/\w+|\S/g));
      }),
      seeded,
    );
  });

  test("no line is wider than a narrow window", () => {
    const text = textOf(
      "预写日志",
      "🎉",
      "word ",
      "averyveryverylongword",
      "\n\n- ",
      "\n\n# ",
      "\n\n> ",
      "\n\n    ",
      "\t",
    );
    fc.assert(
      fc.property(text, fc.integer({ min: 16, max: 50 }), (source, width) => {
        const call = { name: "grep", args: { pattern: source }, result: { status: "success" as const, text: source } };
        const lines = [...renderMarkdown(source, canvas(width)), callLine(call, canvas(width)), oneLine(source, width)];
        expect(lines.filter((line) => stringWidth(line) > width)).toEqual([]);
      }),
      { ...seeded, numRuns: 60 },
    );
  });

  test("a long checklist shows the part that is under way", () => {
    const todos = Array.from(
      { length: 30 },
      (_, at) => ({ content: `item ${at}`, status: at < 20 ? "completed" : "pending" }) as const,
    );
    expect(windowed(todoLines(todos, canvas()), todos, 4)).toEqual([
      "Todos 20/30",
      "  [x] item 19",
      "  [ ] item 20",
      "  [ ] item 21",
    ]);
  });
});

describe("Markdown", () => {
  const source =
    "# Title\n\nSome **bold** and [a link](https://a.example).\n\n1. one\n2. two\n   - [x] inner\n\n```js\nlet a;\n\nlet b;\n```\n\n| k | 值 |\n|---|---|\n| 北京 | a < b & c |\n\n> quoted\n";

  test("renders each kind of block", () => {
    expect(renderMarkdown(source, canvas()).join("\n")).toBe(
      "# Title\n\nSome bold and a link (https://a.example).\n\n1. one\n2. two\n   • [x] inner\n\n  let a;\n  \n  let b;\n\nk     值\n北京  a < b & c\n\n│ quoted",
    );
  });

  test("streams to the same result wherever the chunks break", () => {
    fc.assert(
      fc.property(fc.infiniteStream(fc.integer({ min: 1, max: 12 })), (sizes) => {
        const stream = new MarkdownStream();
        const parts: string[] = [];
        for (let at = 0, size = 0; at < source.length; at += size) {
          size = sizes.next().value;
          parts.push(stream.push(source.slice(at, at + size)));
        }
        const blocks = [...parts, stream.flush()].filter(Boolean);
        expect(blocks.length).toBeGreaterThan(3);
        expect(blocks.join("")).toBe(source);
        expect(blocks.map((block) => renderMarkdown(block, canvas()).join("\n")).join("\n\n")).toBe(
          renderMarkdown(source, canvas()).join("\n"),
        );
      }),
      { ...seeded, numRuns: 40 },
    );
  });
});

test("a command shows how it ended and the last of its output, as a terminal would have", () => {
  const text = "The command failed.\n1\n2\n3\n4\n\x1b[31mFAIL\x1b[0m\r\n  at a.js\n10%\r100%\n[Exit code 2.]";
  const call = { name: "execute", args: { command: "npm test" }, result: { status: "error" as const, text } };
  expect([callLine(call, canvas()), ...outputLines(call, canvas())]).toEqual([
    "✗ execute npm test → exit code 2",
    ...["… 2 earlier lines", "3", "4", "FAIL", "  at a.js", "100%"],
  ]);
});

test("an edit is shown as a diff in its place in the file", () => {
  const args = { file_path: "/a.txt", old_string: "two", new_string: "$&2" };
  const preview = {
    path: "/a.txt",
    found: "text",
    before: "one\r\ntwo\r\nthree\r\n",
    after: "one\r\n$&2\r\nthree\r\n",
  };
  expect(changeLines({ name: "edit_file", args }, preview, canvas())).toEqual([
    "Edit /a.txt",
    "@@ line 1",
    "  one",
    "- two",
    "+ $&2",
    "  three",
  ]);
});
