import { checkCount, checkOptions, isRecord, LONGEST_TIMER } from "@keelson/common";
import { KeelsonError, type Tool } from "@keelson/engine";
import { loadAdapters } from "./adapters.ts";
import { Connection } from "./connection.ts";
import { toolNames } from "./names.ts";
import { remoteTool } from "./remote-tool.ts";
import { checkLogins } from "./saved-login.ts";
import { type McpServerConfig, transportOf } from "./server-config.ts";

/** The options of `mcpTools`. */
export interface McpOptions {
  /** The servers by name, as in the JSON files of other MCP clients. */
  mcpServers: Record<string, McpServerConfig>;
  /**
   * Goes on without a server that cannot be reached, and lists it in `failures`. By default that throws
   * `MCP_UNAVAILABLE`.
   */
  optional?: boolean;
  /** The milliseconds that one call may take. Default 300,000. */
  timeout?: number;
  /** What becomes of the logs of a started program. Default `inherit`: they go to this process's stderr. */
  stderr?: "inherit" | "ignore";
  /** The folder in which `mcpLogin` has saved its tokens. They are sent, and refreshed when they expire. */
  logins?: string;
  /** Lets a server ask the user questions, each as the pause of `ask_user`. Default false. */
  elicitation?: boolean;
}

/** The tools of the connected servers. Close it when you are done. */
export interface McpTools extends AsyncDisposable {
  /** Each is named `<server>__<tool>`. */
  tools: Tool[];
  /** The servers that were left out under `optional`. */
  failures: { server: string; error: KeelsonError }[];
  /** Ends the connections and the started programs, which keep this process alive until then. */
  close(): Promise<void>;
}

async function connectionsFor({
  mcpServers,
  stderr = "inherit",
  logins,
  elicitation = false,
}: McpOptions): Promise<Connection[]> {
  if (!isRecord(mcpServers))
    throw new KeelsonError("INVALID_OPTION", 'mcpTools needs { mcpServers: { "name": { command or url } } }.');
  if (stderr !== "inherit" && stderr !== "ignore")
    throw new KeelsonError("INVALID_OPTION", `stderr must be "inherit" or "ignore", not "${stderr}".`);
  if (typeof elicitation !== "boolean") throw new KeelsonError("INVALID_OPTION", "elicitation must be true or false.");
  if (logins !== undefined) checkLogins(logins);
  const enabled = Object.entries(mcpServers).flatMap(([name, config]) => {
    const transport = transportOf(name, config);
    return transport ? [{ name, transport }] : [];
  });
  if (enabled.length === 0) return [];
  const adapters = await loadAdapters();
  return enabled.map(
    ({ name, transport }) => new Connection(adapters, name, transport, { stderr, logins, elicitation }),
  );
}

/** Connects to MCP servers, over stdio or HTTP, and gives their tools. */
export async function mcpTools(options: McpOptions): Promise<McpTools> {
  checkOptions("mcpTools", options, [
    "mcpServers",
    "optional",
    "timeout",
    "stderr",
    "logins",
    "elicitation",
    "$schema",
  ]);
  checkCount("timeout", options.timeout, 1);
  const timeout = Math.min(options.timeout ?? 300_000, LONGEST_TIMER);
  const servers = await connectionsFor(options);
  const close = async (): Promise<void> => void (await Promise.all(servers.map((server) => server.close())));

  const outcomes = await Promise.all(
    servers.map((server) =>
      server.session().then(
        ({ tools }) => ({ server, tools: [...tools.values()], error: undefined }),
        (error: KeelsonError) => ({ server, tools: [], error }),
      ),
    ),
  );
  const failures = outcomes.flatMap(({ server, error }) => (error ? [{ server: server.name, error }] : []));
  if (failures[0] && !options.optional) {
    await close();
    throw failures[0].error;
  }
  const listed = outcomes.flatMap(({ server, tools }) => tools.map((tool) => ({ server, tool })));
  const names = toolNames(listed.map(({ server, tool }) => [server.name, tool.name]));
  const tools = listed.map(({ server, tool }, index) => remoteTool(server, tool, names[index] as string, timeout));
  return { tools, failures, close, [Symbol.asyncDispose]: close };
}
