import { Client } from "@langchain/langgraph-sdk";
import { createDeepAgent, createTool } from "keelson";
import { createServer, type LogEntry, type ServerOptions } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { type Script, scriptedModel, toolCall } from "keelson/testing";
import { onTestFinished, vi } from "vitest";
import { z } from "zod/v4";

export { tempFolder } from "../../../packages/common/test/temp-folder.ts";

export const say = (content: string) => ({ messages: [{ type: "human", content }] });
export const texts = (values: any): string[] => values.messages.map((message: any) => message.content);
export const until = <T>(check: () => T | Promise<T>, timeout = 30_000) =>
  vi.waitUntil(check, { timeout, interval: 10 });

export async function collect<T>(stream: AsyncIterable<T>): Promise<any[]> {
  const all: T[] = [];
  for await (const each of stream) all.push(each);
  return all;
}

export function openDatabase(path = ":memory:") {
  const checkpointer = sqliteCheckpointer(path);
  onTestFinished(() => checkpointer.close());
  return checkpointer;
}

/** A tool that holds its run until the test opens it. */
export function gate({ idempotent = false } = {}) {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const state = { entered: 0 };
  const tool = createTool({
    name: "hold",
    description: "Waits.",
    schema: z.object({}),
    idempotent,
    async run(_, { signal }) {
      state.entered++;
      await new Promise((resolve, reject) => {
        opened.then(resolve);
        signal?.addEventListener("abort", () => reject(signal.reason));
      });
      return "held";
    },
  });
  return { tool, open, state, reached: (times = 1) => until(() => state.entered >= times) };
}

/** "call NAME {json}" calls that tool. Anything else is echoed. */
export const obedient: Script = ({ messages }) => {
  const last = messages.at(-1);
  const [, name, args = "{}"] = (last?.type === "human" && /^call (\w+) ?(.+)?$/.exec(last.text)) || [];
  return name ? [toolCall(name, JSON.parse(args))] : `Heard: ${last?.text}`;
};

export function clientOf(url: string, options: object = {}) {
  if (!url) throw new Error("A client needs the address of the test's server.");
  return new Client({
    apiUrl: url,
    apiKey: null,
    callerOptions: { maxRetries: 0, maxConcurrency: Infinity },
    ...options,
  });
}

/** A server on a free port, for an agent made from these options. It closes with the test. */
export async function serve(agentOptions: any = {}, options: Partial<ServerOptions> = {}) {
  const logs: LogEntry[] = [];
  const agent = createDeepAgent({ model: scriptedModel(obedient), ...agentOptions });
  const server = createServer({ agents: { agent }, drainMs: 0, log: (entry) => logs.push(entry), ...options });
  onTestFinished(() => server.close());
  const { url, port } = await server.listen({ port: 0 });
  const client = clientOf(url);
  const send = (method: string, path: string, body?: unknown, headers: Record<string, string> = {}) =>
    fetch(url + path, {
      method,
      headers,
      body: body === undefined ? undefined : JSON.stringify(body),
      redirect: "manual",
    });
  const json = async (...args: Parameters<typeof send>): Promise<any> => (await send(...args)).json();
  const thread = async () => (await client.threads.create()).thread_id;
  return { server, url, port, client, logs, send, json, thread };
}
