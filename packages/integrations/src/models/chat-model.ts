import { suggest } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { completionsProviders, langchainClasses, type ProviderName } from "@keelson/providers";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { endpointOf } from "./endpoint.ts";
import { langchainModel } from "./langchain-model.ts";
import { preloadPackage } from "./langchain-package.ts";
import { type ChatModelOptions, checkModelOptions } from "./options.ts";
import { ProviderModel } from "./provider-model.ts";
import { ResponsesModel } from "./responses-model.ts";

function parseSpec(spec: string): { provider: string; model: string } {
  // Only the first colon divides: Ollama's and OpenRouter's model names hold more.
  const [first = "", ...rest] = String(spec).split(":");
  const [provider, model] = [first.trim().toLowerCase().replaceAll("_", "-"), rest.join(":").trim()];
  const names = Object.keys({ ...completionsProviders, ...langchainClasses });
  const known = `The providers are ${names.join(", ")}.`;
  if (!model) {
    const message = `Name a model as "provider:model", such as "deepseek:deepseek-flash", not "${spec}". ${known}`;
    throw new KeelsonError("INVALID_OPTION", message);
  }
  if (names.includes(provider)) return { provider, model };
  throw new KeelsonError("INVALID_OPTION", `There is no provider "${first}". ${suggest(provider, names)} ${known}`);
}

function ownModel(provider: ProviderName, model: string, options: ChatModelOptions): BaseChatModel {
  const dialect = completionsProviders[provider].dialect(model, options);
  if (options.thinking !== undefined && !dialect.thinkingFields)
    throw new KeelsonError("INVALID_OPTION", `${provider} has no switch for thinking. Set reasoningEffort instead.`);
  const endpoint = endpointOf(provider, model, options);
  const Model = endpoint.api === "responses" ? ResponsesModel : ProviderModel;
  return new Model({ endpoint, dialect, options: { ...options } });
}

/**
 * A chat model by name, such as `"deepseek:deepseek-flash"` or `"anthropic:claude-sonnet-5-5"`.
 *
 * - A provider's variable, such as `OLLAMA_BASE_URL` or `OPENAI_COMPATIBLE_BASE_URL`, changes its address and makes its
 *   key optional. `OPENAI_API_BASE` wins over `OPENAI_BASE_URL`. Bedrock also takes `AWS_BEARER_TOKEN_BEDROCK`, and
 *   Google `GEMINI_API_KEY`.
 * - OpenAI's models from GPT-5.6 on, and the Pro and Codex models, use the Responses API. At another base URL they do
 *   so only if it ends in `/responses`.
 * - The other provider names that `langchain` takes, such as `groq`, load its classes, and are untested. In a bundle,
 *   pass an instance of such a class instead.
 * - Keelson's own client puts reasoning in `additional_kwargs.reasoning_content`, retries passing faults, and throws a
 *   `ModelError` that says what to check.
 * - Claude's signed thinking is dropped once anything before it has changed, which the reply's `thinking_seal` shows.
 *   Thinking with no seal, as in a history that you pass in, goes only to Claude 3 and 4.
 * - Input tokens include cache reads and writes, and output tokens include reasoning. Gemini's cache reads can be too
 *   high, because LangChain adds up a count that the stream repeats.
 */
export function chatModel(spec: string, options: ChatModelOptions = {}): BaseChatModel {
  checkModelOptions(options);
  const { provider, model } = parseSpec(spec);
  const langchainClass = langchainClasses[provider];
  return langchainClass
    ? langchainModel(provider, langchainClass, model, options)
    : ownModel(provider as ProviderName, model, options);
}

/** The model for an agent's `model` string. Unlike `chatModel`, it finds a provider's package inside a bundle too. */
export async function loadChatModel(spec: string): Promise<BaseChatModel> {
  await preloadPackage(langchainClasses[parseSpec(spec).provider]?.packageName);
  return chatModel(spec);
}
