import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { createServer, createWorker, type LogEntry, type ServerOptions, type WorkerOptions } from "keelson/server";
import type { Checkpointer } from "keelson/sqlite";
import { EXIT, messageOf, UsageError } from "../exit.ts";
import type { AgentFlags } from "../flags.ts";
import { trustedSettings } from "../settings/ask-trust.ts";
import type { Settings } from "../settings/settings.ts";
import { openBrowser } from "../terminal/browser.ts";
import { safe } from "../terminal/text.ts";
import { endJobs } from "../workspace/background.ts";
import { Database, databasePath } from "../workspace/database.ts";
import { hideKeys } from "../workspace/hide-keys.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";

interface Flags extends AgentFlags {
  db?: string;
  postgres?: string;
  redis?: string;
  name?: string;
  concurrency?: number;
  drain?: number;
  port?: number;
  host?: string;
  allowHost?: string[];
  allowOrigin?: string[];
  open?: boolean;
}

interface Setup {
  settings: Settings;
  workspace: Workspace;
  options: WorkerOptions;
}

const USAGE_CODES = ["INVALID_OPTION", "UNGUARDED_SERVER", "LISTEN_FAILED"];

const print = (line: string): void => void process.stdout.write(`${safe(line)}\n`);

async function openDatabase({ postgres, db }: Flags): Promise<Checkpointer> {
  if (!postgres) return new Database(db, { create: true }).checkpointer;
  return (await import("keelson/postgres")).postgresCheckpointer(postgres);
}

/** One file of threads serves every folder, and a server must never take up a run that was meant for another. */
function queueName({ name, postgres, redis }: Flags, { dir, agentFile, plan }: Settings): string | undefined {
  if (name || postgres || redis) return name;
  return createHash("sha256")
    .update(JSON.stringify([dir, agentFile, plan]))
    .digest("hex")
    .slice(0, 16);
}

/** Resolves at the first signal. A second one ends the process, whose runs the next start takes up. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let isStopping = false;
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.on(signal, () => {
        if (isStopping) process.exit(EXIT.interrupted);
        isStopping = true;
        resolve();
      });
    }
  });
}

async function drainAtSignal(service: { close(): Promise<void> }, announce: () => unknown): Promise<void> {
  const stopping = stopSignal();
  await announce();
  await stopping;
  print("Letting runs finish. Press Ctrl-C again to leave them for the next start.");
  await service.close();
}

/** Opens the database and the agent for `work`, and closes both after it. */
async function withSetup(
  flags: Flags,
  work: (setup: Setup) => Promise<void>,
  { isStudio = false } = {},
): Promise<void> {
  const { redis, concurrency, drain } = flags;
  if (redis && !flags.postgres && !flags.db) {
    throw new UsageError("--redis needs the database that all processes share. Add --postgres URL.");
  }
  // On a machine with much memory, V8 lets the heap grow to four times what is live. This makes it twice.
  setFlagsFromString("--heap-growing-percent=100");
  const settings = await trustedSettings(process.cwd(), flags);
  const log = (entry: LogEntry): void => {
    const isRoutine = entry.level === "info" && entry.event !== "approval";
    if (!isStudio || !isRoutine) process.stderr.write(`${hideKeys(JSON.stringify(entry), settings.keys)}\n`);
  };
  let checkpointer: Checkpointer | undefined;
  let workspace: Workspace | undefined;
  try {
    checkpointer = await openDatabase(flags);
    workspace = await openWorkspace(settings, checkpointer, {
      paced: isStudio,
      canAsk: isStudio,
      database: flags.postgres ? undefined : databasePath(flags.db),
    });
    for (const note of workspace.notes) print(note);
    const shared = {
      checkpointer,
      redis,
      concurrency,
      name: queueName(flags, settings),
      drainMs: drain && drain * 1_000,
    };
    await work({ settings, workspace, options: { agents: { agent: workspace.agent }, log, ...shared } });
  } catch (cause) {
    const isMistake = USAGE_CODES.includes(String((cause as { code?: unknown })?.code));
    throw isMistake ? new UsageError(messageOf(cause).replace(/^create(Server|Worker): /, ""), { cause }) : cause;
  } finally {
    await endJobs();
    await workspace?.close();
    await checkpointer?.close();
  }
}

/** Beside its agent, a user's module may export `authenticate` and `limits`. */
async function ownOptions({ agentFile }: Settings): Promise<Pick<ServerOptions, "authenticate" | "limits">> {
  const { authenticate, limits } = agentFile ? await import(pathToFileURL(agentFile).href) : ({} as ServerOptions);
  return { authenticate, limits };
}

async function listen(
  flags: Flags,
  { settings, workspace, options }: Setup,
  then?: (url: string) => Promise<void>,
): Promise<void> {
  const server = createServer({
    ...options,
    ...(await ownOptions(settings)),
    apiKey: settings.serverKey || undefined,
    allowedHosts: flags.allowHost,
    allowedOrigins: flags.allowOrigin,
    prices: { agent: workspace.meter.price },
  });
  try {
    const { url } = await server.listen({ port: flags.port, host: flags.host });
    await drainAtSignal(server, () => {
      print(`Serving ${workspace.label} at ${url}\nThe studio is at ${url}/studio/`);
      return then?.(`${url}/studio/`);
    });
  } finally {
    await server.close();
  }
}

export function serve(flags: Flags): Promise<void> {
  return withSetup(flags, (setup) => listen(flags, setup));
}

export function studio(flags: Flags): Promise<void> {
  const opens = flags.open && process.stdout.isTTY;
  return withSetup(flags, (setup) => listen(flags, setup, opens ? openBrowser : undefined), { isStudio: true });
}

export async function worker(flags: Flags): Promise<void> {
  if (!flags.redis)
    throw new UsageError("A worker takes runs from Redis. Give it the server's --postgres and --redis.");
  return withSetup(flags, async ({ settings, workspace, options }) => {
    const { limits } = await ownOptions(settings);
    await drainAtSignal(await createWorker({ ...options, limits }), () =>
      print(`Working on runs with ${workspace.label}`),
    );
  });
}
