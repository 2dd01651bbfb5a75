// `npm run demo:live`: the local model researches a folder, then takes a follow-up in a new process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { runScript } from "./script.ts";
import { startLocalModel } from "./server.ts";

const QUESTIONS = [
  "According to the files in this folder, how do SQLite and Redis recover from a crash?",
  "Which of the two can lose more writes?",
];
const FLAGS = ["--dir", "apps/examples/library", "--db", ".keelson/demo.db"];
/** A small model can go on writing until its window is full. */
const REPLY_LIMIT = { LLAMA_ARG_N_PREDICT: "600" };

await runScript(async () => {
  await using model = await startLocalModel({ settings: REPLY_LIMIT });
  const thread = `live-${Date.now().toString(36)}`;
  const flags = [...FLAGS, "--thread", thread, "--model", `llamacpp:${model.name}`, "--base-url", model.baseURL];
  const started = Date.now();
  for (const question of QUESTIONS) {
    console.log(`\n> ${question}\n`);
    const command = spawn(process.execPath, ["dist/cli.js", "run", question, ...flags], { stdio: "inherit" });
    const [code] = await once(command, "exit");
    process.exitCode ||= code ?? 1;
  }
  console.log(`\nTwo processes, one thread, ${model.name}: ${Math.round((Date.now() - started) / 1000)} s.`);
});
