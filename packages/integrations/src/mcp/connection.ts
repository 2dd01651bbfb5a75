import { messageOf } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import type { DynamicStructuredTool } from "@langchain/core/tools";
import type { MCPAdapter, Connection as ServerOptions } from "@langchain/mcp-adapters";
import { quote } from "../credentials.ts";
import { type Adapters, toolsOf } from "./adapters.ts";
import { secretsOf, type Transport } from "./server-config.ts";

export interface Session {
  tools: ReadonlyMap<string, DynamicStructuredTool>;
  /** False once the program has exited, or the server has forgotten this client. */
  alive: boolean;
}

export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}

/** One server. A session that has ended is replaced when the next call needs it. */
export class Connection {
  readonly name: string;
  readonly #transport: Transport;
  readonly #adapters: Adapters;
  readonly #adapter: MCPAdapter;
  #session: Session | undefined;
  #opening: Promise<Session> | undefined;
  #closed = false;

  constructor(adapters: Adapters, name: string, transport: Transport, stderr: "inherit" | "ignore") {
    this.name = name;
    this.#adapters = adapters;
    this.#transport = transport;
    const server = transport.transport === "stdio" ? { ...transport, stderr } : transport;
    this.#adapter = new adapters.MCPAdapter({ servers: { server: server as ServerOptions } });
  }

  async session(): Promise<Session> {
    if (this.#closed) throw new KeelsonError("MCP_UNAVAILABLE", `The MCP server "${this.name}" has been closed.`);
    if (this.#session?.alive) return this.#session;
    this.#opening ??= this.#open().finally(() => {
      this.#opening = undefined;
    });
    return this.#opening;
  }

  /** An error's text, without the keys in this server's settings. */
  describe(error: unknown): string {
    return quote(messageOf(rootCause(error)), secretsOf(this.#transport)).replace(/[.\s]*$/, ".");
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#opening?.catch(() => {});
    await this.#adapter.close();
  }

  async #open(): Promise<Session> {
    try {
      await this.#adapter.close();
      const client = await this.#adapter.getClient("server");
      if (!client) throw new Error("The connection was closed.");
      const tools = await toolsOf(this.#adapters, this.name, client);
      const session = { tools: new Map(tools.map((tool) => [tool.name, tool])), alive: true };
      client.onclose = () => Object.assign(session, { alive: false });
      this.#session = session;
      return session;
    } catch (error) {
      await this.#adapter.close();
      const advice =
        this.#transport.transport === "stdio"
          ? `Check that "${this.#transport.command}" runs with its "args" and "env".`
          : `Check its "url" and "headers", and that ${new URL(this.#transport.url).origin} is up.`;
      // No cause is attached, since its text repeats the address, which may hold a key.
      const message = `The MCP server "${this.name}" is not available: ${this.describe(error)} ${advice}`;
      throw new KeelsonError("MCP_UNAVAILABLE", message);
    }
  }
}
