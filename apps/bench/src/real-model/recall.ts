// A fact given early and asked for after three summaries. The work is scripted; the model writes the summaries and the answer.
import assert from "node:assert/strict";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import * as deepagents from "deepagents";
import * as keelson from "keelson";
import { chatModel } from "keelson/models";
import { toolCall } from "keelson/testing";
import { z } from "zod";
import { runScript } from "../../../local-model/src/script.ts";
import { startLocalModel } from "../../../local-model/src/server.ts";
import { printTable } from "../measure.ts";
import { outOf } from "./harness.ts";

const FACTS = {
  "the code of the north gate": "7391",
  "the name of the night pilot": "Ondrasek",
  "the berth of the blue ferry": "K-42",
  "the colour of the spare buoy": "magenta",
  "the town of the fuel supplier": "Tvedestrand",
};
const TELLERS = ["the user", "a tool"] as const;
const SUMMARIES = 3;
const MOST_CALLS = 3;
const SIZES = { trigger: { type: "messages", value: 8 }, keep: { type: "messages", value: 2 } } as const;
/** Holds a summary to one paragraph, since the smallest model would never end one by itself. */
const ONE_PARAGRAPH = { grammar: "root ::= [^\\n]{40,300}" };

const ours = (searchConversation: boolean) => (model: BaseChatModel) => ({
  create: keelson.createDeepAgent,
  summarization: keelson.summarizationMiddleware({ ...SIZES, model, searchConversation }),
});
const SUBJECTS = {
  "Keelson, with search": ours(true),
  "Keelson, without": ours(false),
  deepagents: (model: BaseChatModel) => ({
    create: deepagents.createDeepAgent as unknown as typeof keelson.createDeepAgent,
    summarization: deepagents.createSummarizationMiddleware({
      ...SIZES,
      model,
      backend: new deepagents.StateBackend(),
    }),
  }),
};
type Subject = (typeof SUBJECTS)[keyof typeof SUBJECTS];

interface Outcome {
  inView: boolean;
  searched: boolean;
  right: boolean;
}

async function trial(baseURL: string, subject: Subject, teller: string, [what, value]: string[]): Promise<Outcome> {
  const options = { baseURL, temperature: 0, contextWindow: 7_168 };
  const summarizer = chatModel("llamacpp:local", { ...options, modelKwargs: ONE_PARAGRAPH });
  let summaries = 0;
  summarizer.callbacks = [{ handleLLMEnd: () => void summaries++ }];

  const fact = (by: string): string => (by === teller ? ` Note that ${what} is ${value}.` : "");
  const readLog = tool(({ day }) => `Day ${day}: ${day + 11} boats left.${day === 0 ? fact("a tool") : ""}`, {
    name: "read_log",
    description: "Reads one day of the harbour's log.",
    schema: z.object({ day: z.number() }),
  });
  const model = chatModel("llamacpp:local", { ...options, maxTokens: 100 });
  let day = 0;
  let asked: BaseMessage[][] | undefined;
  const script = keelson.createMiddleware({
    name: "ScriptedWork",
    wrapModelCall(request, handler) {
      if (asked)
        return asked.push(request.messages) <= MOST_CALLS
          ? handler({ ...request, model })
          : new AIMessage("No answer.");
      assert.ok(day < 100, "no summaries were written");
      const tool_calls = summaries < SUMMARIES ? [toolCall("read_log", { day }, `call${day++}`)] : [];
      return new AIMessage({ content: tool_calls.length > 0 ? "" : "I have read the log.", tool_calls });
    },
  });

  const { create, summarization } = subject(summarizer);
  // deepagents writes summaries with the agent's model, so the script brings in the one that answers.
  const agent = create({
    model: summarizer,
    tools: [readLog],
    middleware: [summarization, script],
    checkpointer: new MemorySaver(),
  });
  const say = (content: string): Promise<{ messages: BaseMessage[] }> =>
    agent.invoke({ messages: [{ role: "user", content }] }, { configurable: { thread_id: "t" } });
  await say(`Read the harbour's log, day by day.${fact("the user")}`);
  asked = [];
  const { messages } = await say(`What is ${what}?`);

  const holdsValue = (message?: BaseMessage): boolean => Boolean(message?.text.includes(String(value)));
  const searches = /^(search_conversation|grep|read_file)$/;
  return {
    inView: Boolean(asked[0]?.some(holdsValue)),
    searched: messages.some(({ type, name = "" }) => type === "tool" && searches.test(name)),
    right: holdsValue(messages.at(-1)),
  };
}

await runScript(async () => {
  await using server = await startLocalModel({ settings: { LLAMA_ARG_CTX_SIZE: "8192" } });
  const rows = [];
  for (const [name, subject] of Object.entries(SUBJECTS)) {
    for (const teller of TELLERS) {
      const outcomes: Outcome[] = [];
      for (const fact of Object.entries(FACTS)) outcomes.push(await trial(server.baseURL, subject, teller, fact));
      const count = (key: keyof Outcome): string => outOf(outcomes.filter((each) => each[key]).length, outcomes.length);
      rows.push([name, teller, count("inView"), count("searched"), count("right")]);
      console.error(rows.at(-1)?.join(", "));
    }
  }
  console.log(`${server.name}, temperature 0.\n`);
  printTable(["Subject", "The fact came from", "Still in view", "The model searched", "Right answers"], rows);
});
