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
  /** Gemini's signature. */
  extra_content?: object | null;
}

/** A block of OpenRouter's `reasoning_details`. */
export interface WireReasoning {
  type: string;
  index?: number;
  text?: string;
  summary?: string;
  signature?: string | null;
}

/** A message, or a streamed piece of one, with every field as loose as some server makes it. */
export interface WireMessage {
  role?: string;
  content?: string | WirePart[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_details?: WireReasoning[] | null;
  tool_calls?: WireCall[] | null;
  tool_call_id?: string;
}

export interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  /** DeepSeek's cache hits. */
  prompt_cache_hit_tokens?: number;
  /** Moonshot's cache hits. */
  cached_tokens?: number;
  /** The cache writes of a gateway to Claude. */
  cache_creation_input_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  completion_tokens_details?: { reasoning_tokens?: number } | null;
}

/** A whole reply, or one event of a stream. */
export interface WireReply {
  id?: string;
  model?: string;
  choices?: { message?: WireMessage; delta?: WireMessage; finish_reason?: string | null; error?: unknown }[] | null;
  usage?: WireUsage | null;
  /** llama.cpp's own counts. */
  timings?: { cache_n?: number };
  error?: unknown;
  /** An error that is not nested. */
  message?: unknown;
}

/** A whole reply of the Responses API, or one event of its stream. */
export interface WireResponse {
  type?: string;
  delta?: string;
  output?: unknown;
  response?: { error?: unknown };
  error?: unknown;
}
