import { Console } from "node:console";
import { realpathSync, statSync } from "node:fs";
import { isAbsolute } from "node:path";
import { Readable, Writable } from "node:stream";
import {
  type AgentContext,
  agent,
  type NewSessionRequest,
  ndJsonStream,
  PROTOCOL_VERSION,
  RequestError,
} from "@agentclientprotocol/sdk";
import manifest from "../../../../package.json" with { type: "json" };
import { Session } from "../acp/session.ts";
import { messageOf, UsageError } from "../exit.ts";
import type { RunFlags } from "../flags.ts";
import { Thread } from "../session/thread.ts";
import type { McpServer } from "../settings/schema.ts";
import { Database } from "../workspace/database.ts";

const CAPABILITIES = {
  loadSession: true,
  promptCapabilities: { image: true, embeddedContext: true },
  mcpCapabilities: { http: true, sse: true },
  sessionCapabilities: { close: {} },
};

function serversOf({ cwd, mcpServers }: NewSessionRequest): Record<string, McpServer> {
  const record = (pairs: { name: string; value: string }[]): Record<string, string> =>
    Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
  const entries = mcpServers.map((server): [string, McpServer] => [
    server.name,
    "url" in server
      ? { type: server.type, url: server.url, headers: record(server.headers) }
      : { command: server.command, args: server.args, env: record(server.env), cwd },
  ]);
  return Object.fromEntries(entries);
}

/** Turns an error into one that the editor shows. The SDK would answer any other with "Internal error" and no more. */
function explained(error: unknown): never {
  if (error instanceof RequestError) throw error;
  throw (error instanceof UsageError ? RequestError.invalidParams : RequestError.internalError)(
    undefined,
    messageOf(error),
  );
}

type Chosen = Pick<RunFlags, "thread" | "continue">;

async function serve(database: Database, flags: RunFlags): Promise<void> {
  const sessions = new Map<string, Session>();
  // Two sessions cannot share a thread, so the flags choose only for the one with which the editor starts.
  let first: Chosen = { thread: flags.thread, continue: flags.continue };
  const sessionOf = (id: string): Session => sessions.get(id) ?? explained(RequestError.sessionNotFound(id));

  async function open(request: NewSessionRequest, client: AgentContext, chosen: Chosen): Promise<Session> {
    const { cwd } = request;
    if (!isAbsolute(cwd) || !statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
      throw new UsageError("cwd must be the absolute path of a folder.");
    const opened = await Thread.open(
      database,
      { ...flags, thread: chosen.thread, continue: chosen.continue },
      { folder: realpathSync(cwd), mcpServers: serversOf(request), canAsk: true },
    );
    const session = new Session(opened, client, flags.yes);
    sessions.set(opened.id, session);
    return session;
  }

  async function close(id: string): Promise<void> {
    const session = sessions.get(id);
    sessions.delete(id);
    await session?.close();
  }

  const connection = agent({ name: "keelson" })
    .onRequest("initialize", () => ({
      protocolVersion: PROTOCOL_VERSION,
      agentCapabilities: CAPABILITIES,
      agentInfo: { name: "keelson", version: manifest.version },
    }))
    .onRequest("session/new", async ({ params, client }) => {
      const chosen = sessions.size === 0 ? first : {};
      first = {};
      return { sessionId: (await open(params, client, chosen).catch(explained)).thread.id };
    })
    .onRequest("session/load", async ({ params, client }) => {
      const { sessionId } = params;
      if (!sessionId || !(await database.threads.get(sessionId))) throw RequestError.sessionNotFound(sessionId);
      await close(sessionId);
      await open(params, client, { thread: sessionId })
        .then((session) => session.replay())
        .catch(explained);
      return {};
    })
    .onRequest("session/prompt", async ({ params, signal }) => ({
      stopReason: await sessionOf(params.sessionId).prompt(params.prompt, signal).catch(explained),
    }))
    .onRequest("session/close", ({ params }) => close(sessionOf(params.sessionId).thread.id).then(() => ({})))
    .onNotification("session/cancel", ({ params }) => sessions.get(params.sessionId)?.cancel())
    .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => connection.close());
  await connection.closed;
  await Promise.all([...sessions.keys()].map(close));
}

/** Serves the Agent Client Protocol on standard input and output, until the editor closes them. */
export function acp(flags: RunFlags): Promise<void> {
  // What a user's agent module logs would corrupt the protocol.
  globalThis.console = new Console(process.stderr);
  return new Database(flags.db, { create: true }).use((database) => serve(database, flags));
}
