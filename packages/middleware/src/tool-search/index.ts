import { checkCount, checkOptions } from "@keelson/common";
import {
  type AgentInfo,
  createMiddleware,
  createTool,
  incremental,
  KeelsonError,
  type Middleware,
  type State,
  type Tool,
  toolName,
  toolResult,
} from "@keelson/engine";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { Command, DeltaValue, StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";
import { createRanking, type Ranking } from "../ranking/index.ts";
import { checkToolNames, noticeOnce, RARE_SNAPSHOTS, withPrompt } from "../shared/index.ts";
import { union } from "../stack/index.ts";

/** The options of `toolSearchMiddleware`. */
export interface ToolSearchOptions {
  /** The names of tools that are offered from the start. Those that middleware add always are. */
  alwaysOffer?: readonly string[];
  /** The most tools that one search finds. An agent with no more than this is offered them all. Default 5. */
  maxResults?: number;
}

const SEARCH_TOOLS = "search_tools";
const NOW_OFFERED = "These tools are now offered: ";
const UNUSED = "Tool search has no effect, because a planner or another middleware chooses the tools.";

const stateSchema = new StateSchema({
  // Sorted, because parallel searches are reloaded in any order.
  _foundTools: new DeltaValue(
    z.array(z.string()).default(() => []),
    { reducer: (found, writes: string[][]) => union(found, ...writes).sort(), snapshotFrequency: RARE_SNAPSHOTS },
  ),
});

/** The tools that a conversation says were found. A fork has its parent's conversation, and none of its state. */
const foundIn = incremental<string[]>([], (sofar, messages, from) =>
  messages
    .slice(from)
    .filter((message) => message.name === SEARCH_TOOLS && message.text.startsWith(NOW_OFFERED))
    .reduce((names, { text }) => union(names, text.slice(NOW_OFFERED.length).split(", ")), sofar),
);

/** What a tool is found by. Its name stands twice, since it says most. */
function wordsOf({ name, description, schema }: Tool): string {
  const { properties = {} } = toJsonSchema(schema) as { properties?: Record<string, { description?: string }> };
  const parameters = Object.entries(properties).flatMap(([key, value]) => [key, value?.description]);
  return [name, name, description, ...parameters].join(" ");
}

/** The tools of one agent that wait behind the search. */
class Catalogue {
  readonly tools: ReadonlyMap<string, Tool>;
  #ranking: Promise<Ranking<Tool>> | undefined;

  constructor(tools: readonly Tool[]) {
    this.tools = new Map(tools.map((tool) => [tool.name, tool]));
  }

  async #rank(): Promise<Ranking<Tool>> {
    const ranking = await createRanking<Tool>();
    for (const tool of this.tools.values()) ranking.add(wordsOf(tool), tool);
    return ranking;
  }

  /** A query that is only names gets just those tools. */
  async search(query: string): Promise<Tool[]> {
    const named = query.match(/[^\s,]+/g)?.map((word) => this.tools.get(word)) ?? [];
    if (named.every((tool) => tool !== undefined)) return [...new Set(named)];
    this.#ranking ??= this.#rank();
    return (await this.#ranking).search(query);
  }

  /** Says how much there is to find. An MCP server's tools share a prefix, which is the best hint of what they do. */
  get hint(): string {
    const servers = new Set([...this.tools.keys()].flatMap((name) => /^(.+?)__/.exec(name)?.[1] ?? []));
    const from = servers.size > 0 ? `, among them those of ${[...servers].join(", ")}` : "";
    return `You have ${this.tools.size} more tools${from}. Find them with ${SEARCH_TOOLS} before you say that you cannot do something.`;
  }
}

/**
 * Keeps a large set of `tools` out of the request, and gives the model a search that finds them. A tool that is found
 * stays offered in its thread.
 */
export function toolSearchMiddleware(options: ToolSearchOptions = {}): Middleware<typeof stateSchema> {
  checkOptions("toolSearchMiddleware", options, ["alwaysOffer", "maxResults"]);
  checkCount("maxResults", options.maxResults, 1);
  const { alwaysOffer = [], maxResults = 5 } = options;
  if (!Array.isArray(alwaysOffer))
    throw new KeelsonError("INVALID_OPTION", "alwaysOffer must be a list of tool names.");

  const catalogues = new WeakMap<AgentInfo, Catalogue>();
  function catalogueOf(agent: AgentInfo): Catalogue {
    const known = catalogues.get(agent);
    if (known) return known;
    // A provider's own tool has no schema, and is not ours to hold back.
    const held = ((agent.spec.tools ?? []) as Tool[]).filter(
      ({ name, schema }) => schema && !alwaysOffer.includes(name),
    );
    const catalogue = new Catalogue(held.length > maxResults ? held : []);
    catalogues.set(agent, catalogue);
    return catalogue;
  }

  const search = createTool({
    name: SEARCH_TOOLS,
    description: "Finds more tools. You can call them from your next turn.",
    schema: z.object({ query: z.string().describe("Words for what the tool does, or exact tool names.") }),
    readOnly: true,
    async run({ query }, { runtime, toolCall }) {
      const found = (await catalogueOf(runtime.agent).search(query)).slice(0, maxResults);
      if (found.length === 0) return "No tool matches. Try other words, in the language of the tools' names.";
      const names = found.map(({ name }) => name);
      const result = toolResult(toolCall, NOW_OFFERED + names.join(", "));
      return new Command({ update: { _foundTools: names, messages: [result] } });
    },
  });

  return createMiddleware({
    name: "ToolSearchMiddleware",
    role: "prompt",
    inherit: true,
    stateSchema,
    tools: [search],
    validate: (agent) => checkToolNames(agent, "alwaysOffer", alwaysOffer),

    wrapModelCall(request, handler) {
      const { tools, state, runtime } = request;
      const catalogue = catalogueOf(runtime.agent);
      if (catalogue.tools.size === 0) return handler({ ...request, tools: tools.filter((tool) => tool !== search) });
      if (!tools.includes(search)) {
        noticeOnce(runtime, "TOOL_SEARCH_UNUSED", UNUSED, runtime.agent.name);
        return handler(request);
      }
      const found = union((state as State)._foundTools as string[], foundIn(state.messages));
      const isOffered = (name: string): boolean => !catalogue.tools.has(name) || found.includes(name);
      const offered = tools.filter((tool) => isOffered(toolName(tool)));
      return handler({ ...withPrompt(request, catalogue.hint), tools: offered });
    },
  });
}
