import { tool } from "@langchain/core/tools";
import { Command, MemorySaver } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { createDeepAgent } from "keelson";
import { scriptedModel } from "keelson/testing";
import { z } from "zod";

export const thread = (thread_id = "t", more = {}) => ({ configurable: { thread_id }, ...more });
export const resume = (value) => new Command({ resume: value });
export const decide = (...decisions) => resume({ decisions });
export const texts = (messages) => messages.map((message) => message.text);
export const stockSaver = () => SqliteSaver.fromConnString(":memory:");

/** A tool of one optional argument, `q`. `calls` lists what it was run with. */
export function spyTool(name, run = (q, _config) => `${name} ${q}`) {
  const calls = [];
  const body = async ({ q }, config) => {
    calls.push(q);
    return run(q, config);
  };
  return Object.assign(tool(body, { name, description: name, schema: z.object({ q: z.string().optional() }) }), {
    calls,
  });
}

/** An agent on a scripted model, with threads in memory. */
export function setUp(script, options = {}, modelOptions = {}) {
  const model = scriptedModel(script, modelOptions);
  const all = { model, checkpointer: new MemorySaver(), ...options };
  const agent = createDeepAgent(all);
  const run = (messages = "go", config = {}) => agent.invoke({ messages }, thread("t", config));
  return { agent, model, run, requests: model.requests, reopen: () => createDeepAgent(all) };
}

/** One script for each agent, chosen by a word in its task. */
export const byTask = (scripts) => (request) =>
  Object.entries(scripts).find(([word]) => request.task.includes(word))[1][request.turn] ?? "done";

export async function collect(stream) {
  const all = [];
  for await (const each of await stream) all.push(each);
  return all;
}

/** A promise that a test resolves by hand. */
export function latch() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** What the strictest provider would refuse in a request, if anything. */
export function flaw(messages) {
  let open = [];
  for (const [index, message] of messages.entries()) {
    if (!message.text.isWellFormed()) return `half a character at ${index}`;
    if (message.type === "system" && index > 0) return `a system message at ${index}`;
    if (message.type === "tool") {
      if (open.shift() !== message.tool_call_id) return `a result out of place at ${index}`;
    } else if (open.length > 0) {
      return `no result before ${index}`;
    } else {
      open = (message.tool_calls ?? []).map(({ id }) => id);
      if (new Set(open).size < open.length || open.some((id) => !id)) return `bad call ids at ${index}`;
    }
  }
  return open.length > 0 ? "no result at the end" : undefined;
}
