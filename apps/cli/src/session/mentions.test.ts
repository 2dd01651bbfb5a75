import { join } from "node:path";
import { FilesystemBackend } from "keelson";
import { expect, test } from "vitest";
import { sandbox } from "../../test/sandbox.ts";
import { attachMentions } from "./mentions.ts";
import { isSlashCommand } from "./slash-commands.ts";

function attach(line, files) {
  const { dir } = sandbox(files);
  const thread = {
    files: async () => new FilesystemBackend({ rootDir: dir }),
    settings: { dir },
    workspace: { keys: [] },
  };
  return attachMentions(typeof line === "string" ? line : line(dir), thread as never);
}

test.each([
  "see @docs/a.md",
  "(@docs/a.md).",
  "`@docs/a.md`",
  '"@docs/a.md"',
  '@"docs/a.md", please',
  "@docs/a.md's title",
  "@./docs/a.md and @/docs/a.md",
  "@docs\\a.md",
  "@docs/a.md:12",
  "at @docs/a.md:12:3.",
  "@docs/a.md#L2-L9",
  "看@docs/a.md的内容",
  "读 @docs/a.md，然后总结",
  (dir) => `@${join(dir, "docs/a.md")}`,
])("%s attaches the file", async (line) => {
  const { messages, remarks } = await attach(line, { "docs/a.md": "one\n" });
  expect([messages.map(({ text }) => text), remarks]).toEqual([
    ["The user attached /docs/a.md:\n\none\n"],
    ["Attached /docs/a.md."],
  ]);
});

test.each(['@"my notes.md"', "@'my notes.md'", "@“my notes.md”", "@my\\ notes.md"])(
  "%s names a file with a space",
  async (line) => {
    expect((await attach(line, { "my notes.md": "x" })).remarks).toEqual(["Attached /my notes.md."]);
  },
);

test("a file reads the same with a byte order mark, with CRLF and as UTF-16", async () => {
  const files = { a: "é\nb\n", b: "\ufeffé\r\nb\r\n", c: Buffer.from("\ufeffé\r\nb\r\n", "utf16le") };
  const { messages } = await attach("@a @b @c", files);
  expect(messages.map(({ text }) => text.split(":\n\n")[1])).toEqual(Array(3).fill("é\nb\n"));
});

test("the user is told what the model did not get, and an email address names no file", async () => {
  const files = { long: "x".repeat(50_000), "p.bin": Buffer.from([0, 1, 0, 255]), "a:1": "" };
  const { remarks } = await attach("me@long @long @p.bin @a:1 @none, @../out @.", files);
  expect(remarks).toEqual([
    "Attached the start of /long.",
    "/p.bin is not text, so the agent is told to open it.",
    "Attached /a:1.",
    "Not attached: /none was not found.",
    expect.stringMatching(/^Not attached: .*outside/),
    "Attached the listing of /.",
  ]);
});

test("a mistyped slash command is not sent to the model, and a message may start with a path", () => {
  expect(["/modle other", "/clear all", "/UNDO 2", "/nothing"].filter((line) => !isSlashCommand(line))).toEqual([]);
  expect(["/tmp is full", "/src/main.ts", "/models has a bug"].filter(isSlashCommand)).toEqual([]);
});
