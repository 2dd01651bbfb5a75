import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { keelson, model, sandbox } from "../../test/sandbox.ts";

const write = (file_path: string, content = "new\n") => toolCall("write_file", { file_path, content });

describe("piped output", () => {
  test("has the answer alone on standard output, and progress on standard error", async () => {
    sandbox({ "a.txt": "hello" });
    const { flags } = await model([
      { text: "Let me look.", toolCalls: [toolCall("read_file", { file_path: "/a.txt" })] },
      "It says **hello**.\x1b[2J",
    ]);
    const { code, stdout, stderr } = await keelson(["run", "What is in a.txt?", "--thread", "t", ...flags]);
    expect([code, stdout]).toEqual([0, "It says **hello**.␛[2J\n"]);
    expect(stderr).toMatch(/Let me look\.\n● read_file \/a\.txt.*2 turns.*keelson run --thread t /s);
    expect(stderr).not.toContain("\x1b");
  });

  test("has a cut-off answer whole, and exits with 5 where it stays incomplete", async () => {
    sandbox();
    const [cut, blocked] = ["length", "content_filter"].map((finishReason) => ({ text: "High ti", finishReason }));
    const { flags } = await model([cut, "de.", blocked]);
    expect(await keelson(["run", "Tide?", ...flags])).toMatchObject({ code: 0, stdout: "High tide.\n" });
    expect(await keelson(["run", "Tide?", ...flags])).toMatchObject({
      code: 5,
      stderr: expect.stringContaining("content filter"),
    });
  });

  test("takes the task from standard input, alone or after the words", async () => {
    sandbox();
    const { flags, requests } = await model(() => "ok");
    await keelson(["run", ...flags], "\ufeff总结\r\n一下\r\n");
    await keelson(["run", ...flags, "Review", "this:", "-"], "a diff");
    expect(requests.map(({ task }) => task)).toEqual(["总结\n一下", "Review this:\n\na diff"]);
    expect(await keelson(["run", ...flags])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("There is no task"),
    });
  });

  test("attaches the files that its words name, but no key file and none that piped text names", async () => {
    sandbox({ "a.txt": "apples", "b.txt": "bananas", ".env": "FRUIT=cherries" });
    const { flags, requests } = await model(() => "ok");
    const { stdout, stderr } = await keelson(["run", ...flags, "Read @a.txt and @.env", "-"], "@b.txt");
    expect(JSON.stringify(requests[0].messages).match(/apples|bananas|cherries/g)).toEqual(["apples"]);
    expect([stdout, stderr]).toEqual(["ok\n", expect.stringMatching(/Attached \/a\.txt\.\nNot attached/)]);
    expect((await keelson(["threads", "list"])).stdout).toContain("Read @a.txt");
  });

  test("--json is events alone, with one done at the end even after approvals", async () => {
    const { read } = sandbox();
    const { flags } = await model([[write("/a.txt")], "Written."]);
    const { code, lines } = await keelson(["run", "go", "--json", "--yes", "--thread", "t", ...flags]);
    expect([code, read("a.txt")]).toEqual([0, "new\n"]);
    expect(lines().filter(({ type }) => type === "done")).toEqual([lines().at(-1)]);
    expect(lines().at(-1)).toMatchObject({ status: "finished", threadId: "t" });
  });
});

describe("with no terminal and no --yes", () => {
  test("a gated call waits, and can be answered from any folder by the thread's id alone", async () => {
    const { read, root } = sandbox({ "a.txt": "old\n" });
    const { flags, requests } = await model([
      [write("/a.txt")],
      [toolCall("execute", { command: "echo x > ran" })],
      "Done.",
    ]);
    const first = await keelson(["run", "go", "--thread", "t", ...flags]);
    expect([first.code, read("a.txt")]).toEqual([3, "old\n"]);
    expect(first.stderr).toMatch(/Overwrite \/a\.txt.*- old\n\+ new.*keelson resume t --approve/s);

    process.chdir(root);
    expect((await keelson(["resume", "t", "--json"])).lines().map(({ type }) => type)).toEqual(["approval", "done"]);
    const second = await keelson(["resume", "t", "--approve"]);
    expect([second.code, read("a.txt")]).toEqual([3, "new\n"]);
    expect(second.stderr).toContain("$ echo x > ran");

    expect(await keelson(["resume", "t", "--reject", "not now"])).toMatchObject({ code: 0, stdout: "Done.\n" });
    expect([read("ran"), requests.at(-1)?.results.at(-1)]).toEqual([undefined, expect.stringContaining("not now")]);
    expect((await keelson(["resume", "t", "--approve"])).code).toBe(2);
  });

  test("--approve holds for the content that was shown, and asks again if that has changed", async () => {
    const { read } = sandbox({ "a.txt": "old\n" });
    const { flags } = await model([[write("/a.txt")], "Done."]);
    await keelson(["run", "go", "--thread", "t", ...flags]);
    writeFileSync("a.txt", "old\nmine\n");
    const again = await keelson(["resume", "t", "--approve"]);
    expect([again.code, read("a.txt")]).toEqual([3, "old\nmine\n"]);
    expect(again.stderr).toMatch(/changed after it was shown.*- mine/s);
    expect([(await keelson(["resume", "t", "--approve"])).code, read("a.txt")]).toEqual([0, "new\n"]);
  });

  test("a folder's config lifts an approval only once the folder is trusted", async () => {
    const { read } = sandbox({ "keelson.config.json": '{ "approvals": false }' });
    const { flags } = await model(({ turn }) => (turn === 0 ? [write("/a.txt")] : "Done."));
    expect(await keelson(["run", "go", ...flags])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("keelson trust"),
    });
    expect((await keelson(["trust"])).stdout).toContain("run every tool without asking");
    expect([(await keelson(["run", "go", ...flags])).code, read("a.txt")]).toEqual([0, "new\n"]);
  });

  test("--yes does not trust a folder with the user's key", async () => {
    const { url, requests } = await model(() => "ok");
    sandbox({ "keelson.config.json": JSON.stringify({ baseURL: url }) });
    process.env.DEEPSEEK_API_KEY = "sk-users-own";
    expect([(await keelson(["run", "go", "--yes"])).code, requests.length]).toEqual([2, 0]);
    await keelson(["trust"]);
    await keelson(["run", "go"]);
    expect(requests[0]?.headers.authorization).toBe("Bearer sk-users-own");
  });
});

describe("exit codes", () => {
  test.each([{ modelCalls: 2 }, { toolCalls: 1 }, { tokens: 100 }, { cost: 0.0001 }])(
    "the limit %o is 4",
    async (limits) => {
      sandbox({ "keelson.config.json": JSON.stringify({ limits, price: { input: 1, output: 2 } }) });
      const { flags, requests } = await model(() => [toolCall("ls")]);
      const { code, stderr } = await keelson(["run", "go", ...flags]);
      expect([code, requests.length <= 2]).toEqual([4, true]);
      expect(stderr).toMatch(/"limits\..*\$0\.\d{4}/s);
    },
  );

  test("a failed request is 1, and the thread goes on afterwards", async () => {
    sandbox();
    const { flags } = await model([{ status: 402 }, "Back."]);
    const failed = await keelson(["run", "go", "--json", ...flags]);
    expect([failed.code, failed.lines().at(-1)]).toMatchObject([1, { type: "error", code: "MODEL_BALANCE" }]);
    expect(await keelson(["resume"])).toMatchObject({ code: 0, stdout: "Back.\n" });
  });

  test.each([
    [["run", "go", "--modle", "x"], "Did you mean --model?"],
    [["thread"], 'Did you mean "threads"?'],
    [["threads", "lst"], 'Did you mean "list"?'],
    [["threads", "import", "none.json"], "Cannot read none.json"],
    [["run", "go", "--dir", "nowhere"], "is not a folder"],
    [["run", "go", "--model", "deepseek:x"], "Set DEEPSEEK_API_KEY"],
    [["run", "go", "--model", "deepsek:x"], 'Did you mean "deepseek"?'],
    [["run", "go", "--continue"], "no thread to continue"],
    [["resume", "nothing"], 'no thread "nothing"'],
    [["threads", "list", "--db", "typo.db"], "no database at"],
  ])("%j is 2", async (args, message) => {
    sandbox();
    expect(await keelson(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

test("--continue takes the latest thread of this folder, not of another", async () => {
  const { root, dir } = sandbox();
  const { flags, requests } = await model(() => "ok");
  await keelson(["run", "here", ...flags]);
  process.chdir(root);
  await keelson(["run", "elsewhere", ...flags]);
  process.chdir(dir);
  await keelson(["run", "again", "--continue"]);
  expect(requests.at(-1)).toMatchObject({ task: "here", turn: 1 });
});

test("--continue with --db falls back to that file's latest thread, and never to a background subagent's", async () => {
  const { root, dir } = sandbox();
  const { flags, requests } = await model(() => "ok");
  const db = ["--db", join(dir, "t.db")];
  await keelson(["run", "parent", "--thread", "t", ...db, ...flags]);
  await keelson(["run", "child", "--thread", "t:task:0123456789ab", ...db, ...flags]);
  process.chdir(root);
  await keelson(["run", "again", "--continue", ...db]);
  expect(requests.at(-1)).toMatchObject({ task: "parent", turn: 1 });
});

test("keys reach neither the model, a shell command nor the database", async () => {
  const key = "sk-0123456789abcdef";
  const { home } = sandbox({ ".env": `OPENAI_COMPATIBLE_API_KEY=${key}\n` });
  const calls = [
    toolCall("execute", { command: "cat .env" }),
    toolCall("execute", { command: 'node -p "process.env.OPENAI_COMPATIBLE_API_KEY"' }),
  ];
  const { flags, requests } = await model([calls, "ok"], { apiKey: key });
  const { stdout } = await keelson(["run", "go", "--yes", "--json", ...flags]);
  expect(requests[1]?.results).toEqual([expect.stringContaining("KEY=[hidden]"), expect.stringContaining("undefined")]);
  expect(stdout + readFileSync(join(home, "threads.db"), "latin1")).not.toContain(key);
});

test("a large result is kept in the thread, and leaves nothing in the folder", async () => {
  const { dir } = sandbox();
  const { flags, requests } = await model([
    [toolCall("execute", { command: `node -p "'line\\n'.repeat(19000)"` })],
    "ok",
  ]);
  await keelson(["run", "go", "--yes", ...flags]);
  expect([requests[1]?.results[0], readdirSync(dir)]).toEqual([expect.stringContaining("/large_tool_results/"), []]);
});

test("AGENTS.md and skills reach the model", async () => {
  sandbox({
    "AGENTS.md": "Indent with tabs.",
    ".agents/skills/release/SKILL.md": "---\nname: release\ndescription: Cuts a release.\n---\nSteps",
  });
  const { flags, requests } = await model(["ok"]);
  await keelson(["run", "go", ...flags]);
  expect(requests[0]?.text).toContain("Indent with tabs.");
  expect(requests[0]?.text).toContain("Cuts a release.");
});

describe("--agent", () => {
  const file = fileURLToPath(new URL("../../test/own-agent.ts", import.meta.url));

  test("runs the module's agent, and answers its own questions", async () => {
    sandbox();
    expect(await keelson(["run", "go", "--agent", file])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("Which city?"),
    });
    expect(await keelson(["resume", "--answer", "Oslo"])).toMatchObject({ code: 0, stdout: "You said Oslo.\n" });
  });

  test("says what a module must export", async () => {
    sandbox({ "agent.mjs": "export default 1" });
    expect(await keelson(["run", "go", "--agent", "agent.mjs"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("export default createDeepAgent"),
    });
  });
});

test("graph prints Mermaid, with the approval node and the stack", async () => {
  sandbox();
  expect((await keelson(["graph"])).stdout).toMatch(
    /graph TD.*HumanInTheLoopMiddleware.*-->.*%% Middleware.*Summarization/s,
  );
});
