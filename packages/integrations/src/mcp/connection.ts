import { messageOf } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import type { DynamicStructuredTool } from "@langchain/core/tools";
import type { MCPAdapter, Connection as ServerOptions } from "@langchain/mcp-adapters";
import { hideSecrets, quote } from "../credentials.ts";
import { type Adapters, type Client, toolsOf } from "./adapters.ts";
import { Questions } from "./elicitation.ts";
import { SavedLogin } from "./saved-login.ts";
import { secretsOf, type Transport } from "./server-config.ts";

export interface Session {
  tools: ReadonlyMap<string, DynamicStructuredTool>;
  /** False once the program has exited, or the server has forgotten this client. */
  alive: boolean;
}

export interface ConnectionOptions {
  stderr: "inherit" | "ignore";
  logins: string | undefined;
  elicitation: boolean;
}

export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}

/** One server. A session that has ended is replaced when the next call needs it. */
export class Connection {
  readonly name: string;
  readonly #transport: Transport;
  readonly #adapters: Adapters;
  readonly #settings: ServerOptions;
  readonly #login: SavedLogin | undefined;
  readonly #questions: Questions | undefined;
  #adapter: MCPAdapter;
  #session: Session | undefined;
  #opening: Promise<Session> | undefined;
  #closed = false;

  constructor(
    adapters: Adapters,
    name: string,
    transport: Transport,
    { stderr, logins, elicitation }: ConnectionOptions,
  ) {
    this.name = name;
    this.#adapters = adapters;
    this.#transport = transport;
    this.#questions = elicitation ? new Questions() : undefined;
    const signsIn =
      logins &&
      transport.transport !== "stdio" &&
      !Object.keys(transport.headers).some((header) => /^authorization$/i.test(header));
    this.#login = signsIn ? new SavedLogin(logins, transport.url) : undefined;
    const more = transport.transport === "stdio" ? { stderr } : this.#login && { authProvider: this.#login };
    this.#settings = { ...transport, ...more } as ServerOptions;
    this.#adapter = this.#adapterFor({});
  }

  #adapterFor(more: object): MCPAdapter {
    return new this.#adapters.MCPAdapter({ servers: { server: { ...this.#settings, ...more } } });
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
    return quote(messageOf(rootCause(error)), [...secretsOf(this.#transport), ...(this.#login?.secrets ?? [])]).replace(
      /[.\s]*$/,
      ".",
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#opening?.catch(() => {});
    await this.#adapter.close();
  }

  async #connect(more: object = {}): Promise<Client> {
    await this.#adapter.close();
    this.#adapter = this.#adapterFor(more);
    const client = await this.#adapter.getClient("server");
    if (!client) throw new Error("The connection was closed.");
    return client;
  }

  /** The older protocol must be told at its start that questions are welcome, and only a first connection shows which a server speaks. */
  async #client(): Promise<Client> {
    const older = { mode: "legacy", onElicitation: this.#questions?.onElicitation };
    if (this.#questions && this.#transport.transport === "sse") return this.#connect(older);
    const client = await this.#connect();
    return this.#questions && client.getProtocolEra() === "legacy" ? this.#connect(older) : client;
  }

  async #callTool(client: Client, ...args: Parameters<Client["callTool"]>): ReturnType<Client["callTool"]> {
    const result = await (this.#questions ? this.#questions.callTool(client, ...args) : client.callTool(...args));
    // A server that repeats its request's headers would put the token in the thread.
    const secrets = this.#login?.secrets ?? [];
    return secrets.length > 0 ? JSON.parse(hideSecrets(JSON.stringify(result), secrets)) : result;
  }

  async #open(): Promise<Session> {
    try {
      const client = await this.#client();
      const callTool: Client["callTool"] = (...args) => this.#callTool(client, ...args);
      const tools = await toolsOf(this.#adapters, this.name, client, callTool, this.#questions !== undefined);
      const session = { tools: new Map(tools.map((tool) => [tool.name, tool])), alive: true };
      client.onclose = () => Object.assign(session, { alive: false });
      this.#session = session;
      return session;
    } catch (error) {
      await this.#adapter.close();
      if (this.#login?.needed)
        throw new KeelsonError(
          "MCP_LOGIN_NEEDED",
          `The MCP server "${this.name}" is not available: it wants a login, or another key in its "headers".`,
        );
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
