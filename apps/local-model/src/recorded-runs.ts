// Five small tasks, whose runs on the real model are kept in ../fixtures and replayed by recordings.test.ts.
// Each agent has its own short prompt and tools, so that a change to a built-in's wording leaves the recordings valid.
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import {
  type AnyMiddleware,
  createDeepAgent,
  createMiddleware,
  createPlanAgent,
  createTool,
  type DeepAgent,
  type Middleware,
  summarizationMiddleware,
} from "keelson";
import { z } from "zod";

/** One model twice: as it makes calls, and held to one sentence. */
export interface Models {
  caller: BaseChatModel;
  talker: BaseChatModel;
}

export interface RecordedRun {
  agent(models: Models): DeepAgent;
  inputs: { messages: string; files?: Record<string, string> }[];
}

const PROMPT = "Use your tools, then answer in one sentence.";
const CITY = z.enum(["Oslo", "Lima"]);
const FACTS = { Oslo: "Oslo has 4 degrees and snow.", Lima: "Lima has 22 degrees and sun." };

const weather = createTool({
  name: "weather",
  description: "Gives the weather of a city.",
  schema: z.object({ city: CITY }),
  run: ({ city }) => FACTS[city],
});

/**
 * The tiny model cannot choose a tool, so this chooses: turn n must call the nth tool, and any later turn is one
 * sentence. The server's grammar holds the model to the schema that is given here, and the model fills it in.
 */
function guide(turns: Record<string, [tool: string, schema: object][]>, talker: BaseChatModel): Middleware {
  return createMiddleware({
    name: "Guide",
    inherit: true,
    wrapsInternalCalls: true,
    wrapModelCall(request, handler) {
      const turn = request.state.messages.filter(({ type }) => type === "ai").length;
      const next = request.internal ? undefined : turns[request.runtime.path.at(-1) ?? "root"]?.[turn];
      if (!next) return handler({ ...request, model: talker, tools: [], toolChoice: undefined });
      const [name, schema] = next;
      const tools = [createTool({ name, description: `Call ${name}.`, schema, run: () => "" })];
      // The server allows any text before a required call, so the model is given the call's first word.
      return handler({
        ...request,
        tools,
        toolChoice: name,
        messages: [...request.messages, new AIMessage("<tool_call>")],
      });
    },
  });
}

const city: [string, z.ZodType] = ["weather", z.object({ city: CITY })];
const words = z.string().regex(/^[A-Za-z ]{8,40}$/);
const notes = z.literal("/notes.md");
const step = (id: string): z.ZodType =>
  z.object({ id: z.literal(id), description: words, tool: z.literal("weather"), args: z.object({ city: CITY }) });

/** What the agents share. The built-ins' own prompts are replaced last, since they are long and still change. */
function common({ caller, talker }: Models, turns: Parameters<typeof guide>[0], ...middleware: AnyMiddleware[]) {
  const ownPrompt = createMiddleware({
    name: "OwnPrompt",
    inherit: true,
    wrapModelCall: (request, handler) => handler({ ...request, systemPrompt: PROMPT }),
  });
  return {
    model: caller,
    tools: [weather],
    checkpointer: new MemorySaver(),
    middleware: [...middleware, ownPrompt, guide(turns, talker)],
  };
}

export const RUNS: Record<string, RecordedRun> = {
  research: {
    agent: (models) => createDeepAgent(common(models, { root: [city, city] })),
    inputs: [{ messages: "Find the weather in Oslo, then in Lima. Which is colder?" }],
  },
  editing: {
    agent(models) {
      const edit = z.object({ file_path: notes, old_string: z.literal("TODO"), new_string: words });
      const root: [string, z.ZodType][] = [
        ["read_file", z.object({ file_path: notes })],
        ["edit_file", edit],
      ];
      return createDeepAgent({
        ...common(models, { root }),
        interruptOn: { edit_file: { allowedDecisions: ["approve"], description: "Edit?" } },
      });
    },
    inputs: [{ messages: "Replace TODO in /notes.md with a greeting.", files: { "/notes.md": "Dear Ada,\nTODO\n" } }],
  },
  delegation: {
    agent(models) {
      const task = z.object({ description: words, subagent_type: z.literal("scout") });
      const subagents = [{ name: "scout", description: "Finds the weather.", systemPrompt: PROMPT }];
      return createDeepAgent({ ...common(models, { root: [["task", task]], scout: [city] }), subagents });
    },
    inputs: [{ messages: "Ask the scout for the weather in Lima." }],
  },
  plan: {
    agent(models) {
      // The server's grammar reads a tuple only in this older form.
      const steps = { type: "array", items: [step("first"), step("second")].map((each) => z.toJSONSchema(each)) };
      const plan = { type: "object", properties: { goal: z.toJSONSchema(words), steps }, required: ["goal", "steps"] };
      return createPlanAgent(common(models, { root: [["submit_plan", plan]] }));
    },
    inputs: [{ messages: "Plan to find the weather in Oslo and in Lima." }],
  },
  summary: {
    agent(models) {
      const summary = summarizationMiddleware({
        trigger: { type: "messages", value: 5 },
        keep: { type: "messages", value: 1 },
        summaryPrompt: "{conversation}\n\nSum that up in one sentence.",
      });
      return createDeepAgent(common(models, { root: [city] }, summary));
    },
    inputs: [{ messages: "What is the weather in Oslo?" }, { messages: "Do I need a coat there?" }],
  },
};
