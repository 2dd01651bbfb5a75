// The input tokens that each subject sends: in a long run with large results, and with a hundred tools.
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { ChatOpenAI } from "@langchain/openai";
import * as deepagents from "deepagents";
import { getEncoding } from "js-tiktoken";
import * as keelson from "keelson";
import { type EndpointRequest, scriptedEndpoint, toolCall } from "keelson/testing";
import * as langchain from "langchain";
import { z } from "zod";
import { printTable } from "./measure.ts";

const { values } = parseArgs({ options: { turns: { type: "string", default: "150" } }, strict: false });
const TURNS = Number(values.turns);
const WINDOW = 200_000;
const RESULT_BYTES = 8_192;
const HIT_PRICE = 0.1;

type Call = ReturnType<typeof toolCall>;
type Build = (model: ChatOpenAI, tools: StructuredToolInterface[]) => { invoke(input: never): Promise<unknown> };

interface Sent {
  tokens: number;
  /** The tokens that begin an earlier request too, as OpenAI, DeepSeek and llama.cpp cache them. */
  prefixHit: number;
  /** The tokens of the longest earlier request that this one extends, as a cache with marks finds them. */
  wholeHit: number;
}

const encoding = getEncoding("o200k_base");

/** Counts requests as a provider with a prompt cache does. The cache never expires, and holds whole messages. */
function meter(): { sent: Sent[]; count(request: EndpointRequest): Sent } {
  interface Prefix {
    tokens: number;
    wasRequest?: boolean;
    longer: Map<string, Prefix>;
  }
  const root: Prefix = { tokens: 0, longer: new Map() };
  const sizes = new Map<string, number>();
  const sent: Sent[] = [];
  const count = ({ body }: EndpointRequest): Sent => {
    let [prefix, prefixHit, wholeHit] = [root, 0, 0];
    for (const part of [body.tools ?? [], ...body.messages].map((each) => JSON.stringify(each))) {
      const known = prefix.longer.get(part);
      if (known) prefixHit = known.tokens;
      if (known?.wasRequest) wholeHit = known.tokens;
      if (!sizes.has(part)) sizes.set(part, encoding.encode(part).length);
      const next = known ?? { tokens: prefix.tokens + (sizes.get(part) as number), longer: new Map() };
      prefix.longer.set(part, next);
      prefix = next;
    }
    prefix.wasRequest = true;
    sent.push({ tokens: prefix.tokens, prefixHit, wholeHit });
    return sent.at(-1) as Sent;
  };
  return { sent, count };
}

/** Runs a subject over HTTP on a script, and gives every request that it sent, those for summaries included. */
async function measure(
  build: Build,
  tools: StructuredToolInterface[],
  script: (turn: number, request: EndpointRequest) => Call | undefined,
): Promise<{ sent: Sent[]; summaries: number }> {
  const { sent, count } = meter();
  let [turn, summaries] = [0, 0];
  const respond = (request: EndpointRequest) => {
    const { tokens, prefixHit } = count(request);
    assert.ok(tokens <= WINDOW, "a request overflowed");
    const usage = { prompt_tokens: tokens, completion_tokens: 20, prompt_tokens_details: { cached_tokens: prefixHit } };
    const isSummary = request.tools.length === 0 || /^Pause the task/.test(String(request.messages.at(-1)?.content));
    if (isSummary) return { text: `Summary ${++summaries}. ${"Notes. ".repeat(500)}`, usage };
    const call = script(turn++, request);
    return call ? { toolCalls: [call], usage } : { text: "done", usage };
  };
  const endpoint = await scriptedEndpoint(respond, { record: false });
  const configuration = { baseURL: endpoint.baseURL };
  const model = new ChatOpenAI({ model: "scripted", apiKey: "none", maxRetries: 0, configuration });
  Object.defineProperty(model, "profile", { value: { maxInputTokens: WINDOW } });
  await build(model, tools).invoke({ messages: [{ role: "user", content: "go" }] } as never);
  await endpoint.close();
  assert.deepEqual(endpoint.violations, []);
  return { sent, summaries };
}

const ours =
  (...more: keelson.AnyMiddleware[]): Build =>
  (model, tools) =>
    keelson.createDeepAgent({ model, tools, middleware: [keelson.todoListMiddleware(), ...more] });
const theirs: Build = (model, tools) =>
  deepagents.createDeepAgent({ model, tools, middleware: [langchain.todoListMiddleware()] } as never);

/** These come to about four characters a token, as English does. */
const WORDS = "the of a to in is ferry port at 12 was it for by tide harbour on, north crew and bay. ship cargo".split(
  " ",
);

/** The same page for the same query, whichever subject asks. */
function page(query: number): string {
  let [text, state] = ["", query + 1];
  while (text.length < RESULT_BYTES) {
    state = (state * 48_271) % 2_147_483_647;
    text += `${WORDS[state % WORDS.length]} `;
  }
  return text.slice(0, RESULT_BYTES);
}

async function longRun(name: string, build: Build): Promise<(string | number)[]> {
  let ran = 0;
  const fetchPage = tool(() => page(ran++), {
    name: "fetch_page",
    description: "Fetches a page.",
    schema: z.object({ number: z.number() }),
  });
  const { sent, summaries } = await measure(build, [fetchPage], (turn) =>
    turn < TURNS ? toolCall("fetch_page", { number: turn }) : undefined,
  );
  assert.equal(ran, TURNS);
  const millions = (price: (each: Sent) => number): number => sent.reduce((sum, each) => sum + price(each), 0) / 1e6;
  return [
    name,
    millions(({ tokens }) => tokens),
    millions(({ tokens, prefixHit }) => tokens - prefixHit * (1 - HIT_PRICE)),
    millions(({ tokens, wholeHit }) => tokens - wholeHit * (1 - HIT_PRICE)),
    summaries,
  ];
}

const THINGS = "invoice customer order ticket issue comment project file calendar contact".split(" ");
const VERBS = "create get update delete list archive share export assign merge".split(" ");

/** Tools with a two-sentence description and four described parameters, as MCP servers have them. */
function hundredTools(ran: string[]): StructuredToolInterface[] {
  return THINGS.flatMap((thing) =>
    VERBS.map((verb) =>
      tool(() => `Done: ${ran.push(`${verb} ${thing}`)}`, {
        name: `office__${verb}_${thing}`,
        description: `Use this to ${verb} one ${thing} in the workspace. It returns the ${thing} as JSON, or an error that names the field at fault.`,
        schema: z.object({
          id: z.string().describe(`The id of the ${thing}, as an earlier call returned it.`),
          workspace: z.string().optional().describe("The workspace to act in. The default is the user's own."),
          fields: z.array(z.string()).optional().describe("The fields to return. The default is all of them."),
          dry_run: z.boolean().optional().describe("Checks the request and changes nothing."),
        }),
      }),
    ),
  );
}

async function manyTools(name: string, build: Build): Promise<(string | number)[]> {
  const ran: string[] = [];
  const wanted = Array.from({ length: 10 }, (_, n) => (n < 5 ? "update invoice" : "assign ticket"));
  const { sent } = await measure(build, hundredTools(ran), (_, { tools }) => {
    const next = wanted[ran.length];
    const toolName = `office__${next?.replace(" ", "_")}`;
    if (!next) return undefined;
    return tools.includes(toolName)
      ? toolCall(toolName, { id: `${ran.length}` })
      : toolCall("search_tools", { query: next });
  });
  assert.deepEqual(ran, wanted);
  const tokens = sent.map((each) => each.tokens);
  return [name, tokens[0] ?? 0, tokens.at(-1) ?? 0, tokens.reduce((sum, each) => sum + each), sent.length];
}

console.log(`${TURNS} turns with 8 KB results and a ${WINDOW}-token window. Millions of input tokens.\n`);
printTable(
  ["Subject", "Sent", "Priced, any prefix hits", "Priced, whole requests hit", "Summaries"],
  [
    await longRun("Keelson", ours()),
    await longRun("Keelson, without clearing", ours(keelson.summarizationMiddleware({ clearToolResults: false }))),
    await longRun("deepagents", theirs),
  ],
);
console.log("Ten calls of two tools among a hundred. Input tokens.\n");
printTable(
  ["Subject", "First request", "Last request", "All requests", "Requests"],
  [
    await manyTools("Keelson, tool search", ours(keelson.toolSearchMiddleware())),
    await manyTools("Keelson", ours()),
    await manyTools("deepagents", theirs),
  ],
);
