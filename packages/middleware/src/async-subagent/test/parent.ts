import { MemorySaver } from "@langchain/langgraph";
import { createDeepAgent } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { thread } from "../../../../engine/test/kit.ts";

export const hang = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
export const asked = ({ messages }) => messages.filter(({ type }) => type === "human").map(({ text }) => text);

/** A parent whose model makes the calls that a test asks for, a run each. */
export function parentOf({ config = thread(), ...given }) {
  const options = { checkpointer: new MemorySaver(), ...given };
  const planned = [];
  const model = scriptedModel(() => planned.shift() ?? "ok", { summary: "notes" });
  const agent = createDeepAgent({ model, ...options });
  const say = (messages, more = {}) => agent.invoke({ messages, ...more }, config);
  const useAll = async (uses) => {
    const calls = uses.map(([name, args]) => toolCall(name, args));
    planned.push(calls);
    const { messages } = await say("go");
    return calls.map(({ id }) => messages.find(({ tool_call_id }) => tool_call_id === id)?.text);
  };
  const use = async (name, args = {}) => (await useAll([[name, args]]))[0];
  const state = async () => (await agent.getState(config)).values;
  return {
    ...{ agent, requests: model.requests, say, use, useAll, state },
    start: async (description = "work") =>
      (await use("start_async_task", { agentName: "worker", description })).split("taskId: ")[1],
    task: async (taskId) => (await state()).asyncTasks[taskId],
    reopen: () => parentOf({ config, ...options }),
  };
}
