import { createHash } from "node:crypto";
import { isRecord, messageOf } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import {
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
  ToolMessage,
} from "@langchain/core/messages";
import type { Interrupt } from "@langchain/langgraph";
import type { Client, Run } from "@langchain/langgraph-sdk";
import { callsOf, stopReasonOf } from "../shared/index.ts";
import type { RemoteSubAgent } from "./specs.ts";
import { answerIn, type FollowUp, type Handle, type Host, isActive, type Progress } from "./task.ts";

const TIMEOUT_MS = 30_000;
const RECENT_RUNS = 100;

async function connect({ url, headers }: RemoteSubAgent): Promise<Client> {
  const { Client } = await import("@langchain/langgraph-sdk");
  return new Client({
    apiUrl: url,
    defaultHeaders: headers,
    // The SDK would send a LangSmith key from the environment to any server.
    apiKey: null,
    timeoutMs: TIMEOUT_MS,
    // It would also repeat a request that had started a run.
    callerOptions: { maxRetries: 0, maxConcurrency: Infinity },
  });
}

/** Most servers take only UUIDs as thread ids. */
function uuidFor(name: string): string {
  const hex = createHash("sha256").update(name).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

function toWire(message: BaseMessage): Record<string, unknown> {
  const { type, content, id, name, additional_kwargs } = message;
  const result = ToolMessage.isInstance(message) && { tool_call_id: message.tool_call_id, status: message.status };
  return {
    type,
    content,
    id,
    name,
    additional_kwargs,
    ...result,
    ...(type === "ai" && { tool_calls: callsOf(message) }),
  };
}

/** Keelson's server puts a failure on the run. Others put it only on the step that failed. */
function causeOf(places: readonly object[]): string {
  const error = places.map((place) => (place as { error?: unknown }).error).find(Boolean);
  return String((isRecord(error) ? error.message : error) ?? "The run failed. The server's log has the cause.");
}

/** Runs a subagent's tasks on a server, a thread each. */
export function remoteHost(spec: RemoteSubAgent): Host {
  const { name, graphId = "agent", updateStrategy = "interrupt", webhook } = spec;
  let connecting: Promise<Client> | undefined;

  return (task, _ledger, { configurable, signal }): Handle => {
    const threadId = uuidFor(JSON.stringify([configurable.thread_id, task.taskId]));

    const request = async <T>(send: (client: Client) => Promise<T>): Promise<T> => {
      connecting ??= connect(spec);
      try {
        return await send(await connecting);
      } catch (cause) {
        signal.throwIfAborted();
        throw new KeelsonError("SUBAGENT_SERVER", `The server of "${name}" failed. ${messageOf(cause)}`, { cause });
      }
    };
    const recentRuns = async (client: Client): Promise<Run[]> =>
      (await client.runs.list(threadId, { limit: RECENT_RUNS, signal })).sort(
        (a, b) => Date.parse(b.created_at) - Date.parse(a.created_at),
      );
    /** A run carries the key of the call that made it, so that a call that runs again makes no second one. */
    const submit = async (
      client: Client,
      key: string,
      body: Parameters<Client["runs"]["create"]>[2],
    ): Promise<Progress> => {
      const options = {
        ...body,
        metadata: { idempotency_key: key },
        multitaskStrategy: updateStrategy,
        webhook,
        signal,
      };
      const earlier = (await recentRuns(client)).find(({ metadata }) => metadata?.idempotency_key === key);
      return { status: "running", runId: (earlier ?? (await client.runs.create(threadId, graphId, options))).run_id };
    };
    const say = (client: Client, { id, text }: FollowUp, history: readonly BaseMessage[] = []): Promise<Progress> =>
      submit(client, id, { input: { messages: [...history.map(toWire), { type: "human", id, content: text }] } });

    const inspect = async (client: Client): Promise<Progress> => {
      const runs = await recentRuns(client);
      const [latest] = runs;
      if (!latest) return { status: "error", error: "Its thread has no run. Start a new task." };
      const runId = latest.run_id;
      // A server that has not yet picked a run up still has the task in hand.
      if (runs.some(isActive)) return { status: task.status === "cancelled" ? "cancelled" : "running", runId };
      const { values, tasks } = await client.threads.getState<Record<string, unknown>>(threadId, undefined, { signal });
      const messages = ((values.messages ?? []) as BaseMessageLike[]).map(coerceMessageLikeToMessage);
      const known = { runId, answer: answerIn(messages, values.structuredResponse) };
      if (task.status === "cancelled") return { ...known, status: "cancelled" };
      const [pause] = tasks.flatMap(({ interrupts }) => interrupts) as Interrupt<unknown>[];
      if (latest.status === "error") return { ...known, status: "error", error: causeOf([latest, ...tasks]) };
      if (pause) return { runId, status: "waiting", pause };
      const stopReason = stopReasonOf(values.stopReason, messages);
      if (stopReason) return { ...known, status: "error", error: `It stopped early (${stopReason}).` };
      return { ...known, status: latest.status };
    };

    return {
      threadId,
      start: (message, history) =>
        request(async (client) => {
          await client.threads.create({ threadId, ifExists: "do_nothing", signal });
          return say(client, message, history);
        }),
      followUp: (message) => request((client) => say(client, message)),
      answer: ({ id }, value, key) =>
        request((client) => submit(client, key, { command: { resume: id ? { [id]: value } : value } })),
      inspect: () =>
        request((client) =>
          inspect(client).catch((error): Progress => {
            if (error?.status !== 404) throw error;
            return { status: "error", error: "Its thread is not on the server. Start a new task." };
          }),
        ),
      stop: () =>
        request(async (client) => {
          // Newest first, or a queued run would start as the one ahead of it ends.
          for (const { run_id } of (await recentRuns(client)).filter(isActive)) {
            await client.runs.cancel(threadId, run_id, false, "interrupt", { signal });
          }
        }),
    };
  };
}
