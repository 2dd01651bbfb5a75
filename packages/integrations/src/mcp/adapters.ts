import { KeelsonError } from "@keelson/engine";
import type { DynamicStructuredTool } from "@langchain/core/tools";

export type Adapters = typeof import("@langchain/mcp-adapters");
export type Client = Parameters<Adapters["loadMcpTools"]>[1];

export async function loadAdapters(): Promise<Adapters> {
  try {
    return await import("@langchain/mcp-adapters");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = "MCP servers need one more package. Run: npm install @langchain/mcp-adapters";
    throw new KeelsonError("MISSING_DEPENDENCY", message, { cause });
  }
}

/** Servers in other languages write patterns that JavaScript refuses, which would fail every call to the tool. */
function dropForeignPattern(key: string, value: unknown): unknown {
  try {
    if (key === "pattern" && typeof value === "string") new RegExp(value, "u");
    return value;
  } catch {
    return undefined;
  }
}

/** `callTool` stands in for the client's own. With `elicitation`, each call tells the server that it may ask questions. */
export async function toolsOf(
  adapters: Adapters,
  server: string,
  client: Client,
  callTool: Client["callTool"],
  elicitation: boolean,
): Promise<DynamicStructuredTool[]> {
  const listed = JSON.parse(JSON.stringify(await client.listTools(), dropForeignPattern));
  const mended = {
    listTools: async () => listed,
    callTool,
    getProtocolEra: client.getProtocolEra.bind(client),
  };
  return adapters.loadMcpTools(server, mended as Client, { outputHandling: "content", elicitation });
}
