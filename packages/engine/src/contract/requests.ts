import type { UsageMetadata } from "@langchain/core/messages";

type Json = Record<string, unknown>;

export interface RecordedMessage {
  role: "system" | "user" | "assistant" | "tool";
  /** Text, or content blocks. */
  content: string | Json[];
  toolCalls?: { id: string; name: string; args: Json }[];
  /** For a result, the call that it answers. */
  toolCallId?: string;
  reasoning?: string;
}

/** What one middleware did to a request. It has names and sizes, and none of the text that was replaced. */
export interface RequestChange {
  middleware: string;
  /** In characters. */
  system?: { added: number; removed: number };
  tools?: { added: string[]; removed: string[]; changed: string[] };
  messages?: { added: number; removed: number; changed: number };
  settings?: string[];
  /** The model that it switched to. */
  model?: string;
}

/** What a model was sent. */
export interface SentRequest {
  /** Subagent names from the root down; empty for the root agent. */
  agent: string[];
  /** The calls that started those subagents. */
  callIds: string[];
  /** A call of the harness's own, such as a summary. */
  internal: boolean;
  model: string;
  /** The model's class, its own options such as `temperature`, and its profile. */
  modelInfo: { type: string; options: Json; profile: Json };
  /** `toolChoice` and `modelSettings`. */
  settings: Json;
  /** Each has a name, a description and a schema, unless it was given in a provider's own format. */
  tools: (Json & { name: string })[];
  /** After every wrapper, with the system prompt first. */
  messages: RecordedMessage[];
  /** Outermost first. */
  changes: RequestChange[];
}

/** One request of a stored thread, rebuilt. */
export interface RecordedRequest extends SentRequest {
  /** From 1. A subagent's requests follow the turn that started it. */
  number: number;
  /** Milliseconds since the epoch. */
  at: number;
  /** Estimated from the text. */
  tokens: Record<"system" | "tools" | "user" | "assistant" | "results", number>;
  /** Against the same agent's request before. `brokeAt` is absent where this one only adds to it. */
  prefix?: { previous: number; sharedTokens: number; brokeAt?: "model" | "tools" | number };
  /** `id` is that of the thread's message, if the reply became one. */
  reply?: RecordedMessage & { id?: string; usage?: UsageMetadata };
  /** Why there is no reply. */
  error?: string;
}

export interface ThreadRequests {
  requests: RecordedRequest[];
  /** The turns that have no record: they are from an earlier release, were run with `recordRequests: false`, or were pruned. */
  unrecorded: number;
}
