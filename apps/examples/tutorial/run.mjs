// #region all
import { createDeepAgent } from "keelson";
import { options } from "./options.mjs";

export const agent = createDeepAgent(options);
export const thread = { configurable: { thread_id: "databases" } };

export function show(event) {
  if (event.type === "tool_start") console.log("→", [...event.agent, event.name].join(": "));
  if (event.type === "todos") for (const todo of event.todos) console.log(`  [${todo.status}] ${todo.content}`);
  if (event.type === "notice") console.log("!", event.code);
}

export async function run(input, onEvent = show) {
  const state = await agent.invoke(input, { ...thread, onEvent });
  if (state.__interrupt__) return console.log("Waiting for your approval.");
  console.log(state.messages.at(-1).text);
  for (const { status, source } of state.citations ?? []) console.log(`  ${status}: ${source}`);
}
// #endregion
