// `npm run record [-- NAME…]`: runs the tasks of recorded-runs.ts on the local model, and writes their recordings.
import { writeFile } from "node:fs/promises";
import { Command } from "@langchain/langgraph";
import { chatModel } from "keelson/models";
import { recordingOf } from "keelson/testing";
import { RUNS } from "./recorded-runs.ts";
import { runScript } from "./script.ts";
import { startLocalModel } from "./server.ts";

const SENTENCE = 'root ::= [A-Z] [a-zA-Z0-9, ]{15,120} "."';

await runScript(async () => {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !Object.hasOwn(RUNS, name));
  if (unknown) throw new Error(`There is no run "${unknown}". Choose from ${Object.keys(RUNS).join(", ")}.`);
  await using server = await startLocalModel({ settings: { LLAMA_ARG_CTX_SIZE: "2048" } });
  // The window is declared, and far larger than these requests, so that only a task that asks for a summary has one.
  const options = { baseURL: server.baseURL, temperature: 0, maxTokens: 160, contextWindow: 32_000 };
  const caller = chatModel(`llamacpp:${server.name}`, options);
  const talker = chatModel(`llamacpp:${server.name}`, { ...options, modelKwargs: { grammar: SENTENCE } });

  for (const [name, run] of Object.entries(RUNS).filter(([name]) => asked.length === 0 || asked.includes(name))) {
    const [agent, config] = [run.agent({ caller, talker }), { configurable: { thread_id: `recorded-${name}` } }];
    for (const input of run.inputs) {
      let state = await agent.invoke(input, config);
      while (state.__interrupt__) {
        const decisions = (await agent.pendingApprovals(config)).map(() => ({ type: "approve" }));
        state = await agent.invoke(new Command({ resume: { decisions } }), config);
      }
      console.log(`${name}: ${state.messages.at(-1)?.text}`);
    }
    const recording = await recordingOf(agent, config.configurable.thread_id);
    await writeFile(
      new URL(`../fixtures/${name}.json`, import.meta.url),
      `${JSON.stringify(recording, undefined, 1)}\n`,
    );
  }
});
