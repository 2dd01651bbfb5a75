import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pdfOf } from "../../../../packages/middleware/test/pdf.ts";
import { keelson, LIBRARY, sandbox } from "../../test/sandbox.ts";
import { topicsOf } from "./question.ts";

const ask = (question: string, ...flags: string[]) => keelson(["run", question, ...flags]);
const quotesIn = (report: string) =>
  [...report.matchAll(/^> (.+)\n> — `(.+):(\d+)`$/gm)].map(([, text, file, line]) => ({
    text,
    file,
    line: Number(line),
  }));

test.each([
  ["How do SQLite and Redis recover from a crash?", [["SQLite"], ["Redis"]], ["recover", "crash"]],
  ["Compare backups in SQLite, Redis or PostgreSQL", [["SQLite"], ["Redis"], ["PostgreSQL"]], ["backups"]],
  ["什么是死锁？", [["死锁"]], []],
  ["检查点是什么？", [["检查点"]], []],
])("%s has its topics", (question, terms, context) => {
  expect(topicsOf(question)).toEqual(terms.map((each) => ({ terms: each, context })));
});

test("plans, delegates, searches and reads, and each quote stands at its source", async () => {
  const { dir } = sandbox();
  const { code, stdout, stderr } = await ask("How do sqlite and redis recover from a crash?", "--dir", LIBRARY);
  expect(code).toBe(0);
  expect(stderr).toMatch(/rule-based.*Todos 0\/4.*task.*grep.*read_file.*\[x\] Write the report/s);
  expect(stdout).toMatch(/## sqlite.*rollback journal.*## redis.*append-only file.*## Sources/s);
  expect(quotesIn(stdout).map(({ file }) => file)).toEqual(["sqlite.md", "sqlite.md", "redis.md", "redis.md"]);
  for (const { text, file, line } of quotesIn(stdout)) {
    const source = readFileSync(join(LIBRARY, file), "utf8").split("\n");
    expect(
      source
        .slice(line - 1)
        .join(" ")
        .startsWith(text),
    ).toBe(true);
  }
  expect(readdirSync(dir)).toEqual([]);
});

test("answers a Chinese question in Chinese", async () => {
  sandbox();
  expect((await ask("数据库如何处理死锁？", "--dir", LIBRARY)).stdout).toMatch(
    /^# 数据库如何处理死锁？\n\n> 两阶段锁.*并发控制\.md:7.*## 来源/s,
  );
});

test("depends on the files, however they were saved and however long they are", async () => {
  const filler = "Nothing of note.\r\n\r\n".repeat(1500);
  sandbox({
    "deep/farm notes.txt": `\ufeff${filler}The ALPACAS are shorn in May.\r\n`,
    "other.md": "Sheep are shorn in June.",
  });
  const [first] = quotesIn((await ask("When is an alpaca shorn?")).stdout);
  expect(first).toEqual({ text: "The ALPACAS are shorn in May.", file: "deep/farm notes.txt", line: 3001 });
});

test("in a folder of code, it prefers the prose and takes no other word for the one asked", async () => {
  const code = Object.fromEntries(
    ["a", "b", "c"].map((name) => [`${name}.ts`, 'import { lease } from "x";\nlease();']),
  );
  sandbox({ ...code, "notes.md": "At least one holder.\n\nLeases expire." });
  const texts = quotesIn((await ask("What is a lease?")).stdout).map(({ text }) => text);
  expect([texts[0], /least|import/.test(texts.join())]).toEqual(["Leases expire.", false]);
});

test("says so when nothing matches", async () => {
  sandbox();
  const { code, stdout } = await ask("Who painted Guernica?", "--dir", LIBRARY);
  expect([code, quotesIn(stdout)]).toEqual([0, []]);
  expect(stdout).toContain("Nothing in the folder matches painted, Guernica.");
  expect((await ask("alpacas")).stdout).toContain("has no files");
});

test("a question with no subject gets the opening of each file", async () => {
  sandbox({ "a.md": "# A\n\nFirst of a.\n\nSecond of a.", "b.txt": "First of b." });
  expect(quotesIn((await ask("What is in this folder?")).stdout).map(({ text }) => text)).toEqual([
    "First of a.",
    "First of b.",
  ]);
});

test("a follow-up that names nothing goes on with the subject, and repeats no quote", async () => {
  sandbox();
  const first = quotesIn((await ask("Redis", "--dir", LIBRARY, "--thread", "t")).stdout);
  const second = quotesIn((await ask("Tell me more", "--thread", "t")).stdout);
  expect(second[0]?.file).toBe("redis.md");
  expect(new Set([...first, ...second].map(({ line }) => line)).size).toBe(first.length + second.length);
});

test("--plan runs the same research as a plan, whose trace is stored", async () => {
  sandbox();
  const question = "How do SQLite and Redis recover from a crash?";
  const planned = await ask(question, "--dir", LIBRARY, "--plan", "--thread", "t");
  expect(planned.stdout).toBe((await ask(question, "--dir", LIBRARY)).stdout);
  expect(planned.stderr).toMatch(/\[>\] topic1.*\[x\] topic1.*Plan 3\/3 completed/s);
  const completed = (await keelson(["threads", "trace", "t"]))
    .lines()
    .filter(({ step, status }) => step && status === "completed");
  expect(completed.map(({ step }) => step).sort()).toEqual(["survey", "topic1", "topic2"]);
  expect((await keelson(["threads", "trace", "t", "--mermaid"])).stdout).toContain("s0 --> s2");
});

test("cites a PDF by its page, and names the files that it could not search", async () => {
  const { dir } = sandbox();
  const pages = [["Oak is hard."], ["A keelson lies on the floors."], ["Pine is soft."]];
  writeFileSync(join(dir, "Hull notes.PDF"), pdfOf(pages));
  writeFileSync(join(dir, "locked.pdf"), pdfOf(pages, { locked: true }));
  const { stdout, stderr } = await ask("What is a keelson?");
  expect(stdout).toContain("> A keelson lies on the floors.\n> — `Hull notes.PDF#page=2`\n");
  expect(stdout).toMatch(/Not searched:\n\n- \/locked.pdf .*password.*, page 2/s);
  expect(stderr).toContain("✓ verified");
});
