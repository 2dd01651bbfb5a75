import type { ProviderName } from "./providers.ts";

/** Where requests go, and what an error needs in order to say what to check. */
export interface Endpoint {
  provider: ProviderName;
  model: string;
  url: URL;
  /** Without the query, which may hold a key. */
  baseURL: string;
  apiKey: string | undefined;
  keySource: string;
  headers: Record<string, string>;
  timeout: number | undefined;
}

export interface WirePart {
  type: string;
  text?: string;
  /** Mistral's reasoning. */
  thinking?: string | WirePart[];
}

export interface WireCall {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | object | null };
}

/** A message, or a streamed piece of one, with every field as loose as some server makes it. */
export interface WireMessage {
  role?: string;
  content?: string | WirePart[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  tool_calls?: WireCall[] | null;
  tool_call_id?: string;
}

export interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_cache_hit_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
  completion_tokens_details?: { reasoning_tokens?: number } | null;
}

/** A whole reply, or one event of a stream. */
export interface WireReply {
  id?: string;
  model?: string;
  choices?: { message?: WireMessage; delta?: WireMessage; finish_reason?: string | null; error?: unknown }[] | null;
  usage?: WireUsage | null;
  error?: unknown;
}
