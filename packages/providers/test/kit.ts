import { MemorySaver } from "@langchain/langgraph";
import { createDeepAgent } from "keelson";
import { collect, spyTool, thread } from "../../engine/test/kit.ts";
import { anthropic } from "./anthropic.ts";
import { bedrock } from "./bedrock.ts";
import { google } from "./google.ts";
import { completions, openrouter, responses } from "./openai.ts";

export const providers = { anthropic, google, bedrock, responses, completions, openrouter };

/** The named providers, or all, as rows for `test.each`. */
export const only = (...names) => Object.entries(providers).filter(([name]) => !names.length || names.includes(name));

export const ways = {
  invoke: (agent, input, config) => agent.invoke(input, config),
  stream: (agent, input, config) => collect(agent.stream(input, { ...config, streamMode: "messages" })),
  events: (agent, input, config) => collect(agent.events(input, config)),
  v2: (agent, input, config) => collect(agent.streamEvents(input, { ...config, version: "v2" })),
  async v3(agent, input, config) {
    const run = await agent.streamEvents(input, { ...config, version: "v3" });
    await collect(run);
    await run.output;
  },
};

export const call = (q, more) => ({ name: "lookup", args: { q }, ...more });
export const thinkAndCall = (q) => ({ think: `About ${q}.`, text: "Looking.", calls: [call(q)] });

/** An agent with one tool, `lookup`. `run` gives the thread's state afterwards. */
export function agentOn(model, { tools = [], ...options } = {}, create = createDeepAgent) {
  const lookup = spyTool("lookup");
  const checkpointer = new MemorySaver();
  const agent = create({ model, tools: [lookup, ...tools], contextWindow: 100_000, checkpointer, ...options });
  async function run(way = "invoke", input = { messages: "go" }) {
    await ways[way](agent, input, thread());
    return (await agent.getState(thread())).values;
  }
  return { agent, lookup, run };
}
