import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import fc from "fast-check";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { keelson, model, sandbox } from "../../test/sandbox.ts";
import { AllowedCommands } from "./allowed-commands.ts";
import { covers, isRule, rulesToOffer } from "./command-rules.ts";

const RULES = ["npm test", "git diff *", "CI=1 make all 2>&1"];

test.each([
  ["npm  'test'", true],
  ["git diff", true],
  ['git diff --stat "a b" src/*.ts HEAD~1', true],
  ["npm test && git diff | git diff -- x; npm test", true],
  ["CI=1 make all 2>&1", true],
  ["git diff '$(other)' # ; other", true],
  ["npm test --watch", false],
  ["npm testing", false],
  ["git difftool", false],
  ["make all", false],
  ["CI=2 make all 2>&1", false],
  ["PATH=. npm test", false],
  ["npm test; other", false],
  ["npm test\nother", false],
  ["npm test &", false],
  ["git diff > out", false],
  ['git diff "$(other)"', false],
  ["git diff $HOME", false],
  ["(npm test)", false],
  ["git diff 'open", false],
  ["", false],
])("the rules cover %j: %s", (line, expected) => {
  expect(covers(RULES, line)).toBe(expected);
});

test("a rule is one plain command, and what is offered covers the line and no more", () => {
  expect(["*", "a && b", "a * b", "a $B", "a &", ""].filter(isRule)).toEqual([]);
  expect(rulesToOffer(RULES, "cd web && npm test | tail -n 5 > log")).toEqual(["cd web", "tail -n 5 > log"]);
  expect(["rm *", "a `b`"].flatMap((line) => rulesToOffer(RULES, line))).toEqual([]);
});

test("whatever a rule covers, bash runs as the named commands alone, with no redirection", () => {
  const { dir } = sandbox();
  const joiners = [";", "&&", "||", "|", "|&", "&", "\n", "\\\n", " ", " ", " ", "#", "\t"];
  const marks = [
    "'",
    '"',
    "\\",
    "`",
    "$(",
    "(",
    ")",
    "{",
    "}",
    "<(",
    ">(",
    ">",
    ">>",
    "<",
    "<<",
    "2>",
    "$",
    "${x:-",
    "$((",
    "$[",
    "[",
    "]",
    "!",
    "*",
    "=",
    ",",
  ];
  const wrapped = [
    "$(other)",
    "`other`",
    '"$(other)"',
    "'$(other)'",
    "<(other)",
    "> out",
    "; other",
    "\\; other",
    "$'\\''",
  ];
  const piece = fc.constantFrom(
    ...joiners,
    ...marks,
    ...wrapped,
    "one",
    " one",
    "two go",
    " two go ",
    "other",
    " other",
    "x",
  );
  const line = fc
    .tuple(fc.constantFrom("one", "two go ", "two go x"), fc.array(piece, { maxLength: 6 }))
    .map(([start, rest]) => start + rest.join(""));
  const covered = [...new Set(fc.sample(line, { seed: 17, numRuns: 6_000 }))].filter((each) =>
    covers(["one", "two go *"], each),
  );
  expect(covered.length).toBeGreaterThan(200);

  // No program can be found, so bash reports each that it would have run.
  const script = `PATH=/nowhere; command_not_found_handle() { printf '%s\\0' "$n:$1 $2" >&3; }; n=0
    for line; do (eval "$line"; wait); n=$((n + 1)); done 3>&1 >/dev/null 2>&1`;
  const ran = execFileSync("/bin/bash", ["-c", script, "bash", ...covered], { cwd: dir, encoding: "utf8" })
    .split("\0")
    .slice(0, -1);
  const unnamed = ran
    .filter((each) => !/^\d+:(one |two go)$/.test(each))
    .map((each) => [each, covered[Number.parseInt(each, 10)]]);
  expect([unnamed, readdirSync(dir)]).toEqual([[], []]);
  expect(ran.length).toBeGreaterThan(200);
});

test("rules need the folder's trust, and one that is saved keeps the file's comments and trusts nothing else", async () => {
  const config = '\ufeff{\r\n  // Mine.\r\n  "shell": { "allow": ["echo a"] },\r\n}\r\n';
  const { dir, read } = sandbox({ "keelson.config.json": config });
  const { flags } = await model(({ task, results }) => results[0] ?? [toolCall("execute", { command: task })]);
  const codes = async (...commands) => {
    const all = [];
    for (const command of commands) all.push((await keelson(["run", command, ...flags])).code);
    return all;
  };
  new AllowedCommands(dir, []).add("echo b *");
  expect(read("keelson.config.json")).toMatch(/\/\/ Mine\.\r\n.*"echo a",\s*"echo b \*"/s);
  expect(await codes("echo a", "echo b c")).toEqual([3, 0]);
  await keelson(["trust"]);
  expect(await codes("echo a && echo b", "echo a > file")).toEqual([0, 3]);
});

test("a wrong rule is refused with its place", async () => {
  sandbox({ "keelson.config.json": '{ "shell": { "allow": ["npm test && ls"] } }' });
  expect(await keelson(["run", "go"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"shell.allow.0" must be one plain command'),
  });
});

test("a rule with a no-break space, which would never match, is refused by its cause", async () => {
  sandbox({ "keelson.config.json": '{ "shell": { "allow": ["npm\u00a0test"] } }' });
  expect(await keelson(["trust"])).toMatchObject({ code: 2, stderr: expect.stringContaining("no-break") });
});
