import type { StructuredToolInterface } from "@langchain/core/tools";
import { askUserTool, type InterruptOn, searchFilesTool, type ToolRequest } from "keelson";
import type { McpTools } from "keelson/mcp";
import { messageOf, UsageError } from "../exit.ts";
import { type AllowedCommands, COMMAND_TOOLS } from "../settings/allowed-commands.ts";
import { homePath } from "../settings/home.ts";
import type { Settings } from "../settings/settings.ts";
import { shellWord } from "./database.ts";
import { FETCH_TOOL, fetchAsks } from "./fetch-approval.ts";

const GATED_TOOLS = ["write_file", "edit_file", "delete", "execute"];
/** Whether these are there depends on a key, a setting, the model or the terminal. */
const OPTIONAL_TOOLS = [
  "web_search",
  "web_extract",
  FETCH_TOOL,
  "search_files",
  "ask_user",
  "start_command",
  "read_command",
  "stop_command",
];

/** The tools that the settings add to the built-in ones, and which of all of them ask first. */
export interface Toolbox {
  tools: StructuredToolInterface[];
  /** The names of those that tool search must not hide. */
  alwaysOffer: string[];
  interruptOn: InterruptOn | undefined;
  /** Why a server's tools are missing. */
  problems: string[];
  close(): Promise<void>;
}

type ToolSettings = Pick<Settings, "tavily" | "fetch" | "mcpServers" | "approvals"> & {
  searchFiles?: boolean;
  /** True where a person is there to answer a question. */
  canAsk?: boolean;
  background?: StructuredToolInterface[];
  commands: AllowedCommands;
};

async function fetchTools({ fetch }: ToolSettings): Promise<StructuredToolInterface[]> {
  if (!fetch) return [];
  const { fetchTool } = await import("keelson/fetch");
  try {
    return [fetchTool(fetch)];
  } catch (cause) {
    throw new UsageError(`keelson.config.json: fetch.${messageOf(cause)}`, { cause });
  }
}

async function webTools({ tavily }: ToolSettings): Promise<StructuredToolInterface[]> {
  if (!tavily) return [];
  const { tavilyTools } = await import("keelson/tavily");
  try {
    return tavilyTools(tavily);
  } catch (cause) {
    const named = messageOf(cause)
      .replace(/^apiKey/, "TAVILY_API_KEY")
      .replace(/^baseURL/, "TAVILY_BASE_URL");
    throw new UsageError(named, { cause });
  }
}

async function serverTools({
  mcpServers = {},
  canAsk = false,
}: ToolSettings): Promise<Pick<McpTools, "tools" | "failures" | "close">> {
  if (Object.keys(mcpServers).length === 0) return { tools: [], failures: [], close: async () => {} };
  const { mcpTools } = await import("keelson/mcp");
  // A server's log would tear the screen, and is text that nobody has made safe.
  const stderr = process.env.KEELSON_DEBUG ? "inherit" : "ignore";
  return mcpTools({ mcpServers, optional: true, stderr, logins: homePath("logins"), elicitation: canAsk }).catch(
    (cause) => {
      throw new UsageError(`keelson.config.json: ${messageOf(cause)}`, { cause });
    },
  );
}

/** A rule for a tool that is only away today, with its key or its server, is no mistake. */
function isAway(name: string, tools: readonly StructuredToolInterface[]): boolean {
  const family = OPTIONAL_TOOLS.includes(name) ? name : /^.+?__/.exec(name)?.[0];
  return family !== undefined && !tools.some((tool) => tool.name.startsWith(family));
}

export async function connectTools(settings: ToolSettings): Promise<Toolbox> {
  const { approvals = {}, background = [], commands } = settings;
  const own = [...(settings.searchFiles ? [searchFilesTool()] : []), ...(settings.canAsk ? [askUserTool()] : [])];
  const web = [...(await webTools(settings)), ...(await fetchTools(settings))];
  const { tools: remote, failures, close } = await serverTools(settings);
  const tools = [...own, ...background, ...web, ...remote];
  const asks = Object.fromEntries([
    // A server's own word that a tool only reads is no ground to skip the question.
    ...[...GATED_TOOLS, ...remote.map(({ name }) => name)].map((name) => [name, true]),
    ...Object.entries(approvals).filter(([name]) => !isAway(name, tools)),
  ]);
  if (background.length > 0) asks.start_command ??= asks.execute;
  const when = ({ toolCall }: ToolRequest): boolean => !commands.covers(toolCall);
  for (const name of COMMAND_TOOLS) if (asks[name]) asks[name] = { when };
  if (settings.fetch) asks[FETCH_TOOL] ??= { when: fetchAsks(settings.fetch.allow) };
  const problems = failures.map(({ server, error: { code, message } }) =>
    code === "MCP_LOGIN_NEEDED" ? `${message} To sign in, run: keelson mcp login ${shellWord(server)}` : message,
  );
  const alwaysOffer = own.map(({ name }) => name);
  return { tools, alwaysOffer, interruptOn: approvals ? asks : undefined, problems, close };
}
