import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { keelson, LIBRARY, model, sandbox } from "../../test/sandbox.ts";

const files = { "wal.md": "Readers do not block writers.\n" };
const read = (file_path = "/wal.md") => [toolCall("read_file", { file_path })];
const GOOD = '"Readers do not block writers" [a](/wal.md)';
const BAD = '"Readers block writers" [a](/wal.md) https://made.up/x';

test("the offline model's quotes are verified, and listed under its answer", async () => {
  sandbox();
  const { stderr } = await keelson(["run", "How do SQLite and Redis recover from a crash?", "--dir", LIBRARY]);
  expect(stderr).toContain("Citations\n  ✓ verified  /sqlite.md · 2 quotes\n  ✓ verified  /redis.md · 2 quotes\n");
});

test.each([
  ["a long sentence", `${"wool and fleece ".repeat(40)}alpacas ${"graze uphill slowly ".repeat(40)}`],
  ["a block quote", '> Alpacas say "hum" [here](https://a.org)\n> and — [there](/b.md).'],
  ["a comment", "# Alpacas are\n# shorn in May"],
])("the offline model quotes %s as it stands", async (_, text) => {
  sandbox({ "my (farm) notes": text });
  const { lines } = await keelson(["run", "alpacas", "--json"]);
  const { citations } = lines().find(({ type }) => type === "citations");
  expect(citations.map(({ status }) => status)).toEqual(["verified", "read"]);
});

test("a draft that was sent back is not the answer, and what still fails is marked in the output", async () => {
  sandbox(files);
  const { flags } = await model([read(), "A draft: https://made.up/y", BAD, BAD]);
  const { stdout, stderr, code } = await keelson(["run", "Go.", ...flags]);
  expect([code, stdout]).toEqual([
    0,
    '"Readers block writers" [a](/wal.md) [⚠ misquoted] https://made.up/x [⚠ unread]\n',
  ]);
  expect(stderr).toContain('⚠ misquoted /wal.md · "Readers block writers"\n  ⚠ unread    https://made.up/x');
});

test("when part of the answer has gone down the pipe, the marks follow it there", async () => {
  sandbox(files);
  const { flags } = await model(({ turn }) => (turn === 0 ? read() : `${BAD}\n\nThe end.\n`));
  expect((await keelson(["run", "Go.", ...flags])).stdout).toMatch(/The end\.\n\nCitations\n.*⚠ misquoted/);
});

test("the check can be turned off", async () => {
  sandbox({ "keelson.config.json": '{ "citations": false }' });
  const { flags } = await model([BAD]);
  expect((await keelson(["run", "Go.", ...flags])).stdout).toBe(`${BAD}\n`);
});

test("a thread exports as one report, with its report file and its sources, and no key", async () => {
  const key = "sk-a-secret-of-the-user";
  sandbox({ ...files, "keys.txt": `first\n${key}\nlast` });
  process.env.DEEPSEEK_API_KEY = key;
  const write = [toolCall("write_file", { file_path: "/report.md", content: `${GOOD}[^1]\n\n[^1]: A remark.` })];
  const { flags } = await model([read(), read("/keys.txt"), BAD, GOOD, write, "See report.md."]);
  await keelson(["run", "Do readers block?", "--thread", "t", ...flags]);
  const { stderr } = await keelson(["run", "Write it up.", "--thread", "t", "--yes"]);
  expect(stderr).toContain("✓ verified  /wal.md");
  const { stdout } = await keelson(["threads", "export", "t", "--markdown"]);
  expect(stdout).toContain(
    `# Do readers block?\n\n${GOOD}\n\n# Write it up.\n\nSee report.md.\n\n# /report.md\n\n${GOOD}`,
  );
  expect(stdout).toMatch(
    /# Sources\n\n1\. \*\*wal\.md\*\*, \/wal\.md, read on .*\n +- ✓ verified, line 1: "Readers do not/,
  );
  expect((await keelson(["threads", "export", "t"])).stdout).not.toContain(key);
});
