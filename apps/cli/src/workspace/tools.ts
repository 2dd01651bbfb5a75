import type { StructuredToolInterface } from "@langchain/core/tools";
import type { InterruptOn } from "keelson";
import { messageOf, UsageError } from "../exit.ts";
import type { Settings } from "../settings/settings.ts";

const GATED_TOOLS = ["write_file", "edit_file", "delete", "execute"];
const WEB_TOOLS = ["web_search", "web_extract"];

/** The tools that the settings add to the built-in ones, and which of all of them ask first. */
export interface Toolbox {
  tools: StructuredToolInterface[];
  interruptOn: InterruptOn | undefined;
  /** Why a server's tools are missing. */
  problems: string[];
  close(): Promise<void>;
}

type ToolSettings = Pick<Settings, "tavily" | "mcpServers" | "approvals">;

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

/** A rule for a tool that is only away today, with its key or its server, is no mistake. */
function isAway(name: string, tools: readonly StructuredToolInterface[]): boolean {
  const family = WEB_TOOLS.includes(name) ? name : /^.+?__/.exec(name)?.[0];
  return family !== undefined && !tools.some((tool) => tool.name.startsWith(family));
}

export async function connectTools(settings: ToolSettings): Promise<Toolbox> {
  const { approvals = {} } = settings;
  const tools = await webTools(settings);
  const rules = [
    ...GATED_TOOLS.map((name) => [name, true]),
    ...Object.entries(approvals).filter(([name]) => !isAway(name, tools)),
  ];
  return { tools, interruptOn: approvals ? Object.fromEntries(rules) : undefined, problems: [], close: async () => {} };
}
