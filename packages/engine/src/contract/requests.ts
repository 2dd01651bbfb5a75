import type { UsageMetadata } from "@langchain/core/messages";

type Json = Record<string, unknown>;

/** A message of a recorded request, as plain JSON. */
export interface RecordedMessage {
  role: "system" | "user" | "assistant" | "tool";
  /** Text, or content blocks. */
  content: string | Json[];
  /** For a reply, the calls that it made. */
  toolCalls?: { id: string; name: string; args: Json }[];
  /** For a result, the call that it answers. */
  toolCallId?: string;
  /** For a reply, the model's thinking. */
  reasoning?: string;
}

/** What one middleware did to a request. It has names and sizes, and none of the text that was replaced. */
export interface RequestChange {
  /** The name of the middleware. */
  middleware: string;
  /** The characters that it added to the system prompt, and removed from it. */
  system?: { added: number; removed: number };
  /** The names of the tools that it added, removed or changed. */
  tools?: { added: string[]; removed: string[]; changed: string[] };
  /** How many messages it added, removed or changed. */
  messages?: { added: number; removed: number; changed: number };
  /** The names of the call options that it changed, such as `toolChoice`. */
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
  /** True for a request that is no turn of the conversation, such as a summary. */
  internal: boolean;
  /** The name of the model. */
  model: string;
  /** The model's class, its own options such as `temperature`, and its profile. */
  modelInfo: { type: string; options: Json; profile: Json };
  /** `toolChoice` and `modelSettings`. */
  settings: Json;
  /** Each has a name, a description and a schema, unless it was given in a provider's own format. */
  tools: (Json & { name: string })[];
  /** After every wrapper, with the system prompt first. */
  messages: RecordedMessage[];
  /** What each middleware changed in it, outermost first. */
  changes: RequestChange[];
}

/** One request of a stored thread, rebuilt. */
export interface RecordedRequest extends SentRequest {
  /** Its place in the thread, counted from 1. A subagent's requests follow the turn that started it. */
  number: number;
  /** Milliseconds since the epoch. */
  at: number;
  /** The size of each part, estimated from its text. */
  tokens: Record<"system" | "tools" | "user" | "assistant" | "results", number>;
  /**
   * How much it shares with the same agent's `previous` request, which is what a provider can cache. `brokeAt` is what
   * differs first: the model, the tools or a message's index. It is absent if this request only adds to that one.
   */
  prefix?: { previous: number; sharedTokens: number; brokeAt?: "model" | "tools" | number };
  /** What the model answered. Its `id` is that of the thread's message, if the reply became one. */
  reply?: RecordedMessage & { id?: string; usage?: UsageMetadata };
  /** Why there is no reply. */
  error?: string;
}

/** What `getRequests` gives. */
export interface ThreadRequests {
  requests: RecordedRequest[];
  /** The turns that have no record: they are from an earlier release, were run with `recordRequests: false`, or were pruned. */
  unrecorded: number;
}
