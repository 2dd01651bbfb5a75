// A snake game, written to a real folder with a revision after every step. Name a folder to keep the game.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Script } from "node:vm";
import { createPlanAgent, createTool, FilesystemBackend } from "keelson";
import { toolCall } from "keelson/testing";
import { z } from "zod";
import { exampleModel } from "./support/model.ts";
import { SNAKE_FILES } from "./support/snake-files.ts";

const [keepIn] = process.argv.slice(2);
const rootDir = keepIn ?? mkdtempSync(join(tmpdir(), "keelson-snake-"));
mkdirSync(rootDir, { recursive: true });

function checkGame(): string {
  const read = (name: string): string => readFileSync(join(rootDir, name), "utf8");
  for (const name of ["style.css", "game.js"])
    assert.ok(read("index.html").includes(name) && read(name), `index.html must load ${name}.`);
  // Compiled, never run.
  new Script(read("game.js"), { filename: "game.js" });
  return "The page loads both files, and game.js compiles.";
}
const verify = createTool({
  name: "verify",
  description: "Checks the finished game.",
  schema: z.object({}),
  readOnly: true,
  run: checkGame,
});

const writes = Object.entries(SNAKE_FILES).map(([name, content]) => ({
  id: name.replace(".", "_"),
  description: `Write ${name}`,
  tool: "write_file",
  args: { file_path: `/${name}`, content },
}));
const steps = [
  ...writes,
  { id: "verify", description: "Check the game", tool: "verify", depends_on: writes.map(({ id }) => id) },
];
const model = exampleModel(({ turn }) =>
  turn < steps.length ? [toolCall("submit_plan", { steps: steps.slice(turn) })] : "Open index.html to play.",
);

const agent = createPlanAgent({
  model,
  tools: [verify],
  backend: new FilesystemBackend({ rootDir }),
  replan: "every-step",
});

const request = "Write a snake game in /index.html, /style.css and /game.js, and verify it at the end.";
for await (const event of agent.events({ messages: request })) {
  if (event.type === "plan_step") console.log(`${event.step.status.padEnd(9)} ${event.step.description}`);
  if (event.type === "plan") assert.notEqual(event.plan.status, "failed");
}
console.log(checkGame());
if (!keepIn) rmSync(rootDir, { recursive: true });
