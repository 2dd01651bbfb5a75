import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { toolCall } from "keelson/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { keelson, LIBRARY, model, sandbox } from "../test/sandbox.ts";
import { FROM_SOURCE, openTerminal } from "../test/terminal.ts";

const CTRL_C = "\x03";
const write = (file_path: string, content: string) => toolCall("write_file", { file_path, content });
const todos = (...statuses: string[]) =>
  toolCall("write_todos", { todos: statuses.map((status, at) => ({ content: `Step ${at + 1}`, status })) });

function open(...args: Parameters<typeof openTerminal>) {
  const terminal = openTerminal(...args);
  onTestFinished(() => void terminal.kill());
  return {
    ...terminal,
    /** Waits for a question about something, and answers it. */
    async answer(about: string, keys: string) {
      await terminal.sees(new RegExp(`${about}[^?]*\\nApprove\\?$`));
      terminal.type(keys);
    },
  };
}

test("a three-file coding task: approve, reject, edit, allow, steer, and the slash commands", async () => {
  const { read } = sandbox({ "style.css": "body { color: red }\n" });
  let release = () => {};
  const steered = new Promise<void>((resolve) => {
    release = resolve;
  });
  const script = [
    [todos("in_progress", "pending"), write("/index.html", "<h1>贪吃蛇</h1>\n")],
    [write("/style.css", "body { color: blue }\n")],
    [toolCall("execute", { command: "echo one" })],
    [todos("completed", "in_progress"), write("/game.js", "let speed = 1;\n")],
    [write("/game.js", "let speed = 2;\n")],
    [todos("completed", "completed")],
    "The game is **ready**.\x1b]0;owned\x07",
  ];
  const { flags, requests, violations } = await model(
    async (_, index) => {
      if (index === 3) await steered;
      return script[index];
    },
    { summary: "Notes." },
  );
  const terminal = open(flags);
  const titles: string[] = [];
  terminal.screen.onTitleChange((title) => titles.push(title));

  await terminal.sees("Ask anything");
  terminal.type("\x1b[200~Write a\rsnake game\x1b[201~\r");
  await terminal.answer("\\+ <h1>贪吃蛇</h1>", "y\r");
  await terminal.answer("- body { color: red }\n┃ \\+ body { color: blue }", "n keep it red\r");
  await terminal.answer("\\$ echo one", "e\r");
  await terminal.sees("edit> echo one");
  terminal.type(" two\r");
  await terminal.sees(/● execute echo one two.*\[>\] Step 1/s);
  // Sent any sooner, it would be part of the request that is held.
  await vi.waitUntil(() => requests.length === 4, { timeout: 60_000 });
  terminal.type("make it faster\r");
  await terminal.sees("Queued");
  terminal.type("y");
  await terminal.sees(/> y$/);
  release();
  await terminal.answer("speed = 1", "a\r");
  // While the run lasts, this line has a spinner in front.
  await terminal.sees(/Todos 2\/2.*The game is ready.*\n7 turns .*tokens in.*> y$/s);

  expect([read("index.html"), read("style.css"), read("game.js")]).toEqual([
    "<h1>贪吃蛇</h1>\n",
    "body { color: red }\n",
    "let speed = 2;\n",
  ]);
  expect(requests[0]?.task).toBe("Write a\nsnake game");
  expect(requests[2]?.results.at(-1)).toContain("keep it red");
  expect(requests[4]?.messages.at(-1)?.content).toContain("make it faster");
  expect([violations, titles, terminal.text().match(/Todos/g)]).toEqual([[], [], ["Todos"]]);

  terminal.type(CTRL_C);
  for (const [command, shown] of [
    ["/files", /\/index\.html +written\n\/game\.js +written/],
    ["/todos", /> \/todos\nTodos 2\/2/],
    ["/plan", "There is no plan"],
    ["/usage", /AGENT +MODEL/],
    ["/compact", /Summarized \d+ messages/],
    ["/fork", "a copy of"],
    ["/threads", /idle.*\n.*idle/],
    ["/hlep", "Try /help"],
    ["/help", "Alt-Enter"],
  ] as const) {
    terminal.type(`${command}\r`);
    await terminal.sees(shown);
  }
  terminal.type("\x04");
  expect(await terminal.exited).toBe(0);
});

test("Ctrl-C stops a run, a second one exits, and a reopened thread goes on and asks again", async () => {
  const { read } = sandbox();
  const { flags } = await model([
    { text: "Thinking about it for a good long while", fault: "stall" },
    [write("/a.txt", "x")],
    "Done.",
  ]);
  const first = open(flags);
  await first.sees("Ask anything");
  first.type("go\r");
  await first.sees("Thinking about");
  first.type(CTRL_C);
  await first.sees(/Stopped.*Press Enter to go on/s);
  first.type(CTRL_C);
  expect(await first.exited).toBe(0);

  const second = open(["resume"]);
  await second.answer("Write /a.txt", CTRL_C);
  expect([await second.exited, read("a.txt")]).toEqual([3, undefined]);

  const third = open(["--continue"]);
  await third.answer("Write /a.txt", "y\r");
  await third.sees(/Done\..*Ask anything/s);
  third.type("/exit\r");
  expect([await third.exited, read("a.txt")]).toEqual([0, "x"]);
});

test.each([
  ["Ctrl-C", 130],
  ["SIGKILL", undefined],
])("resume goes on after %s, and repeats no finished command", async (how, code) => {
  const { read } = sandbox();
  const { flags } = await model([
    [toolCall("execute", { command: "echo ran>> log" })],
    { text: "Half of an answer that never ends", fault: "stall" },
    "Done.",
  ]);
  const terminal = open(["run", "go", "--yes", "--thread", "t", ...flags]);
  await terminal.sees("Half of");
  if (code) terminal.type(CTRL_C);
  else terminal.kill(how);
  const exit = await terminal.exited;
  if (code) expect([exit, terminal.text()]).toEqual([code, expect.stringContaining("keelson resume t")]);
  expect([(await keelson(["resume", "t"])).stdout, read("log")?.trim()]).toEqual(["Done.\n", "ran"]);
});

test("Ctrl-C ends a running command, which is not run again, and a steer typed meanwhile is not lost", async () => {
  const { read } = sandbox();
  const command = `node -e "fs.appendFileSync('pid', process.pid + ' '); setInterval(() => {}, 1000)"`;
  const { flags, requests, violations } = await model([[toolCall("execute", { command })], "Done."]);
  const terminal = open(["run", "go", "--yes", "--thread", "t", ...flags]);
  const pid = await vi.waitUntil(() => read("pid"), 60_000);
  terminal.type("be brief\r");
  await terminal.sees("Queued");
  terminal.type(CTRL_C);
  expect(await terminal.exited).toBe(130);
  await vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH"), 10_000);

  expect([(await keelson(["resume", "t"])).stdout, read("pid"), violations]).toEqual(["Done.\n", pid, []]);
  expect(requests[1]?.results[0]).toMatch(/unknown|stopped/i);
  expect(requests[1]?.messages.at(-1)?.content).toContain("be brief");
});

test("a folder is trusted at the prompt, a subagent's write is changed in the editor, and a resize leaves no trace", async () => {
  const { read } = sandbox({
    "keelson.config.json": '{ "approvals": { "execute": false } }',
    "editor.cjs": 'require("node:fs").appendFileSync(process.argv[2], " and edited")',
  });
  const delegate = [toolCall("task", { description: "Write it", subagent_type: "general-purpose" })];
  const { flags } = await model(({ task, turn }) =>
    task === "go"
      ? [delegate, "Done."][turn]
      : [[write("/a.txt", "written")], [toolCall("execute", { command: "echo hi" })], "ok"][turn],
  );
  const declined = open(flags);
  await declined.sees("Trust this folder");
  declined.type(CTRL_C);
  expect(await declined.exited).toBe(130);

  const terminal = open(flags, { env: { EDITOR: "node editor.cjs" } });
  await terminal.sees(/run execute without asking\nTrust this folder/);
  terminal.type("y\r");
  await terminal.sees("Ask anything");
  terminal.type("go\r");
  await terminal.answer("Approval needed for general-purpose", "yes, and hurry\r");
  await terminal.answer("is not an answer", "e\r");
  await terminal.sees(/● task Write it.*\n│ ● write_file \/a\.txt\n│ ● execute echo hi.*Done\..*Ask anything/s);
  expect(read("a.txt")).toBe("written and edited");

  terminal.type("\x1b[A");
  await terminal.sees(/> yes, and hurry$/);
  terminal.resize(14);
  await terminal.sees(/> yes, and hu\n {2}rry$/);
  expect(terminal.text().match(/> yes/g)).toHaveLength(1);
});

test("--plan shows its steps as they run, each once", async () => {
  sandbox();
  const wait = `node -e "setInterval(() => fs.existsSync('go') && process.exit(), 20)"`;
  const steps = [
    { id: "build", description: "Build it", tool: "execute", args: { command: wait }, depends_on: [] },
    { id: "look", description: "Look at it", tool: "ls", args: {}, depends_on: ["build"] },
  ];
  const { flags } = await model([[toolCall("submit_plan", { steps })], "Built."]);
  const terminal = open(["run", "go", "--plan", ...flags]);
  await terminal.answer("Run a command", "y\r");
  await terminal.sees(/\[>\] build: Build it\n {2}\[ \] look: Look at it \(after build\)/);
  writeFileSync("go", "");
  expect(await terminal.exited).toBe(0);
  expect(terminal.text().match(/Plan \d.*|Built\./g)).toEqual(["Plan 2/2 completed", "Built."]);
});

test("a file gets the answer alone, with no preamble and nothing of a reply that broke off", async () => {
  const { read } = sandbox();
  const { flags } = await model([
    { text: "First I look.\n\nThen I answer.\n", toolCalls: [toolCall("ls")] },
    { text: "One.\n\nTwo.\n\nThree.\n\nFour.\n\nFive.\n\nSix.", fault: "disconnect" },
    "The answer.\n\nAll of it.",
  ]);
  const file = openSync("answer.md", "w");
  onTestFinished(() => closeSync(file));
  const child = spawn(process.execPath, [...FROM_SOURCE.args, "run", "go", ...flags], {
    env: { ...process.env, ...FROM_SOURCE.env },
    stdio: ["ignore", file, "ignore"],
  });
  expect([await once(child, "exit"), read("answer.md")]).toEqual([[0, null], "The answer.\n\nAll of it.\n"]);
});

test("a narrow window with NO_COLOR gets no colour, no broken line and no stale frame", async () => {
  sandbox();
  const terminal = open(["run", "检查点和死锁", "--dir", LIBRARY], { cols: 34, rows: 10, env: { NO_COLOR: "1" } });
  expect(await terminal.exited).toBe(0);
  const [shown] = terminal.text().split("Go on with");
  expect(
    terminal
      .lines()
      .slice(0, shown.split("\n").length)
      .filter(({ isWrapped }) => isWrapped),
  ).toEqual([]);
  expect(terminal.raw()).not.toMatch(/\[[\d;]*m/);
  expect(shown).toMatch(/● task .*\n│ ● grep/);
  expect([shown.match(/Todos/g), shown.match(/[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏]/)]).toEqual([["Todos"], null]);
});

test.each(["--help", "--version"])("%s does not load the engine", async (flag) => {
  const refuse = `export const resolve = (name, context, next) => { if (/^keelson|langchain|^zod/.test(name)) throw new Error(name); return next(name, context) }`;
  const register = `import { register } from "node:module"; register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(refuse)}`)})`;
  const args = FROM_SOURCE.args.toSpliced(2, 0, "--import", `data:text/javascript,${encodeURIComponent(register)}`);
  const node = (...more: string[]) =>
    promisify(execFile)(process.execPath, [...args, ...more], { env: { ...process.env, ...FROM_SOURCE.env } });
  expect((await node(flag)).stdout).toMatch(/^Usage: keelson|^\d+\.\d+\.\d+/);
  if (flag === "--help") await expect(node("graph")).rejects.toThrow(/keelson: .*(keelson|langchain|zod)/);
});
