import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import { findServer } from "./install.ts";
import { getWeights } from "./weights.ts";

export interface ServerOptions {
  /** Default: any that is free. */
  port?: number;
  /** A repository's name or a .gguf file. Default: `KEELSON_LOCAL_MODEL`. */
  model?: string;
  /** llama-server's own `LLAMA_ARG_…` variables. Those of the environment come first. */
  settings?: Record<string, string>;
}

export interface LocalModel extends AsyncDisposable {
  name: string;
  baseURL: string;
  /** Rejects, with the end of the server's log, if the server ends without being stopped. */
  ended: Promise<void>;
}

/** One conversation at a time keeps its cache. A model's own window can take more memory than a laptop has. */
const SETTINGS = { LLAMA_ARG_CTX_SIZE: "16384", LLAMA_ARG_N_PARALLEL: "1", LLAMA_ARG_REASONING: "off" };
const HOST = "127.0.0.1";
const LOG_LINES = 8;

/** Installs and fetches what is missing, starts llama-server, and returns when the model has loaded. */
export async function startLocalModel(options: ServerOptions = {}): Promise<LocalModel> {
  const program = findServer();
  const { name, path } = await getWeights(options.model ?? process.env.KEELSON_LOCAL_MODEL);
  const port = await getPort({ host: HOST, port: options.port });
  if (options.port && port !== options.port) throw new Error(`Port ${options.port} is in use. Set PORT to another.`);

  const server = spawn(program, ["--model", path, "--alias", name, "--host", HOST, "--port", String(port)], {
    env: { ...SETTINGS, ...options.settings, ...process.env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const stop = (): boolean => server.kill();
  process.once("exit", stop);
  let log: string[] = [];
  createInterface(server.stderr).on("line", (line) => {
    log = [...log, line].slice(-LOG_LINES);
  });
  const ended = once(server, "close").then(() => {
    process.off("exit", stop);
    if (!server.killed) throw new Error(`llama-server ended. Its last lines:\n${log.join("\n")}`);
  });

  const origin = `http://${HOST}:${port}`;
  const isLoaded = async (): Promise<boolean> => Boolean((await fetch(`${origin}/health`).catch(() => undefined))?.ok);
  while (!(await isLoaded())) await Promise.race([ended, sleep(200)]);
  return {
    name,
    baseURL: `${origin}/v1`,
    ended,
    async [Symbol.asyncDispose]() {
      stop();
      await ended;
    },
  };
}
