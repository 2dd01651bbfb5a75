import { modelName } from "@keelson/engine";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { AIMessage } from "@langchain/core/messages";
import type { Attributes } from "@opentelemetry/api";

/** Where LangChain's name for a provider is not the one in the conventions. */
const PROVIDERS: Record<string, string> = {
  amazon_bedrock: "aws.bedrock",
  azure: "azure.ai.openai",
  google_genai: "gcp.gemini",
  google_vertexai: "gcp.vertex_ai",
  mistral: "mistral_ai",
  xai: "x_ai",
};

export function requestAttributes(model: BaseChatModel): Attributes {
  const { bound } = model as { bound?: BaseChatModel };
  if (bound) return requestAttributes(bound);
  const { ls_provider: provider = "unknown", ls_temperature, ls_max_tokens } = model.getLsParams?.({}) ?? {};
  return {
    "gen_ai.provider.name": PROVIDERS[provider] ?? provider,
    "gen_ai.request.model": modelName(model),
    "gen_ai.request.temperature": ls_temperature,
    "gen_ai.request.max_tokens": ls_max_tokens,
  };
}

export function finishReason({ response_metadata, tool_calls }: AIMessage): string {
  const { finish_reason, stop_reason } = response_metadata;
  return String(finish_reason ?? stop_reason ?? (tool_calls?.length ? "tool_calls" : "stop"));
}

export function replyAttributes(reply: AIMessage): Attributes {
  const { id, response_metadata, usage_metadata: usage } = reply;
  return {
    "gen_ai.response.id": id,
    "gen_ai.response.model": (response_metadata.model_name ?? response_metadata.model) as string | undefined,
    "gen_ai.response.finish_reasons": [finishReason(reply)],
    "gen_ai.usage.input_tokens": usage?.input_tokens,
    "gen_ai.usage.output_tokens": usage?.output_tokens,
    "gen_ai.usage.cache_read.input_tokens": usage?.input_token_details?.cache_read,
    "gen_ai.usage.cache_creation.input_tokens": usage?.input_token_details?.cache_creation,
    "gen_ai.usage.reasoning.output_tokens": usage?.output_token_details?.reasoning,
  };
}
