// A research thread over two turns in two processes. The model and the search service are loopback servers.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { scriptedEndpoint, scriptedTavily, toolCall } from "keelson/testing";

const names = ["Alder", "Birch", "Cedar"];
const search = await scriptedTavily(
  names.map((name, n) => ({
    url: `https://${name.toLowerCase()}.example`,
    title: name,
    content: `${name} is a made-up harness with ${n + 2} tools.`,
  })),
);
const todos = (...statuses: string[]): ReturnType<typeof toolCall> =>
  toolCall("write_todos", {
    todos: ["Survey the harnesses", "Recommend one"].map((content, n) => ({ content, status: statuses[n] })),
  });

const model = await scriptedEndpoint(({ task, turn, results, tools }) => {
  if (names.includes(task)) return turn === 0 ? [toolCall(tools[0] ?? "", { query: task })] : results[0];
  return [
    [todos("in_progress", "pending")],
    names.map((description) => toolCall("task", { description, subagent_type: "general-purpose" })),
    [
      toolCall("write_file", { file_path: "/notes.md", content: results.slice(1).join("\n") }),
      todos("completed", "pending"),
    ],
    "The survey is in /notes.md.",
    [toolCall("grep", { pattern: "4 tools" }), todos("completed", "completed")],
    `The most complete one: ${results.at(-2)}`,
  ][turn];
});

const cwd = mkdtempSync(join(tmpdir(), "keelson-research-"));
const env = {
  ...process.env,
  // Inside the repository, this is how "keelson" is found.
  TSX_TSCONFIG_PATH: join(import.meta.dirname, "../../../tsconfig.json"),
  DEEPSEEK_API_KEY: "test",
  DEEPSEEK_BASE_URL: model.baseURL,
  TAVILY_API_KEY: "test",
  TAVILY_BASE_URL: search.baseURL,
};
async function turn(message: string): Promise<{ answer: string; todos: { status: string }[]; files: string[] }> {
  const script = join(import.meta.dirname, "support/research-turn.ts");
  const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, script, message], { cwd, env });
  console.log(`> ${message}\n${stdout}`);
  return JSON.parse(stdout);
}

const first = await turn("Compare three agent harnesses");
assert.deepEqual([first.files, first.todos[1]?.status, search.requests.length], [["/notes.md"], "pending", 3]);
const second = await turn("Which has the most tools?");
assert.match(second.answer, /Cedar/);
assert.equal(second.todos[1]?.status, "completed");

await Promise.all([model.close(), search.close()]);
rmSync(cwd, { recursive: true });
