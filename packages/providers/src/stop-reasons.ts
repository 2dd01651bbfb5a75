/** A stop that a provider reports with status 200, although the reply is not whole. */
export type AbnormalStop = "cut_off" | "filtered" | "refused" | "paused" | "malformed";

/** The parts of a LangChain message that say why it stopped. */
interface Reply {
  response_metadata: object;
  additional_kwargs: object;
}

interface StopFields {
  model_provider?: string;
  finish_reason?: string;
  normalized_finish_reason?: string;
  refusal?: unknown;
  /** Anthropic. */
  stop_reason?: string;
  /** Gemini. */
  finishReason?: string;
  /** Bedrock, whole and streamed. */
  stopReason?: string;
  messageStop?: { stopReason?: string };
  /** OpenAI's Responses. */
  status?: string;
  incomplete_details?: { reason?: string } | null;
  /** LangChain's Ollama. */
  done_reason?: string;
}

/** Each provider's words, in lower case. No word means two things, so a reply need not say whose it is. */
const WORDS: Record<AbnormalStop, string[]> = {
  cut_off: [
    ...["length", "max_output_tokens", "incomplete"], // OpenAI
    ...["max_tokens", "model_context_window_exceeded"], // Anthropic, Bedrock and Gemini
    ...["insufficient_system_resource", "model_length"], // DeepSeek and Mistral
    "context_exceeded", // LangChain
  ],
  filtered: [
    "content_filter", // OpenAI
    ...["content_filtered", "guardrail_intervened"], // Bedrock
    ...["safety", "recitation", "language", "blocklist", "prohibited_content", "spii", "other"], // Gemini
    ...["image_safety", "image_prohibited_content", "image_recitation", "image_other", "model_armor"],
  ],
  refused: ["refusal"],
  paused: ["pause_turn"],
  malformed: [
    ...["malformed_tool_use", "malformed_model_output"], // Bedrock
    ...["malformed_function_call", "malformed_response", "unexpected_tool_call", "too_many_tool_calls"], // Gemini
    "missing_thought_signature",
    ...["failed", "error"], // OpenAI, OpenRouter and LangChain
  ],
};

const STOPS = new Map(
  Object.entries(WORDS).flatMap(([stop, words]) => words.map((word) => [word, stop as AbnormalStop])),
);

/** Why the provider says that a reply stopped. Undefined if it says nothing, as a scripted model does. */
export function stopOf({ response_metadata, additional_kwargs }: Reply): AbnormalStop | "normal" | undefined {
  const fields: StopFields = { ...additional_kwargs, ...response_metadata };
  if (fields.refusal) return "refused";
  const { normalized_finish_reason: normalized } = fields;
  const words = [
    fields.stop_reason,
    fields.finishReason,
    fields.stopReason ?? fields.messageStop?.stopReason,
    fields.incomplete_details?.reason,
    fields.finish_reason,
    fields.status,
    fields.done_reason,
    // LangChain says "other" of any word that it does not know, where Gemini means that it blocked the reply.
    normalized === "other" ? undefined : normalized,
  ].filter((word) => typeof word === "string");
  // Gemini always gives a reason, but LangChain drops a last chunk that has no content, as that of a block has not.
  if (words.length === 0) return fields.model_provider === "google-genai" ? "filtered" : undefined;
  return words.map((word) => STOPS.get(word.toLowerCase())).find(Boolean) ?? "normal";
}

/** How llama.cpp, Ollama and Groq answer, with an error status, when they cannot read the call that the model wrote. */
export const UNREADABLE_CALL: RegExp =
  /failed to parse input at pos|error parsing tool call|failed to call a function/i;

/** The stop word of a reply that came as an error. LangChain's Gemini class throws where a reply has no content. */
export function stopWordIn(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (UNREADABLE_CALL.test(error.message)) return "malformed_function_call";
  if (error.name !== "EmptyContentError") return undefined;
  const { finishReason, blockReason } = error as { finishReason?: string; blockReason?: string };
  return blockReason ? "SAFETY" : finishReason;
}
