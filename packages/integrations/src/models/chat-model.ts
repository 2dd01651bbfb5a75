import { checkCount, checkOptions, KeelsonError, suggest } from "@keelson/engine";
import { completionsProviders } from "@keelson/providers";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { ModelProfile } from "@langchain/core/language_models/profile";
import { readBaseURL, readKey } from "../credentials.ts";
import { ProviderModel } from "./provider-model.ts";
import { type ProviderName, providers } from "./providers.ts";
import type { Endpoint } from "./wire.ts";

export interface ChatModelOptions {
  /** Default: the provider's variable, such as `DEEPSEEK_BASE_URL`, else its own address. `compatible` has none. */
  baseURL?: string;
  /** Default: the provider's environment variable. */
  apiKey?: string;
  /** More headers for every request. */
  headers?: Record<string, string>;
  /** The tokens that a request may hold. Becomes `profile.maxInputTokens`. */
  contextWindow?: number;
  /** What else is known of the model, such as `imageInputs` or `toolChoice`. */
  profile?: ModelProfile;
  temperature?: number;
  /** The most tokens in one reply. */
  maxTokens?: number;
  /** Turns thinking on or off, in the provider's own way. Default: the provider's choice. */
  thinking?: boolean;
  /** Sent as `reasoning_effort`. */
  reasoningEffort?: string;
  /** Sends earlier reasoning back as `reasoning_content`. Default: only for DeepSeek while thinking. */
  replayReasoning?: boolean;
  /** More fields for the body of every request. */
  modelKwargs?: Record<string, unknown>;
  /** Default 6. */
  maxRetries?: number;
  /** Milliseconds before the first retry, which then double, with jitter. Default 500. */
  retryDelay?: number;
  /** Milliseconds of silence after which an attempt is given up. Default 300,000, and 120,000 inside a reply. */
  timeout?: number;
}

const OPTIONS: (keyof ChatModelOptions)[] = [
  "baseURL",
  "apiKey",
  "headers",
  "contextWindow",
  "profile",
  "temperature",
  "maxTokens",
  "thinking",
  "reasoningEffort",
  "replayReasoning",
  "modelKwargs",
  "maxRetries",
  "retryDelay",
  "timeout",
];

function parseSpec(spec: string): { provider: ProviderName; model: string } {
  // Only the first colon divides: Ollama's and OpenRouter's model names hold more.
  const [first = "", ...rest] = String(spec).split(":");
  const [provider, model] = [first.trim().toLowerCase(), rest.join(":").trim()];
  const names = Object.keys(providers);
  const known = `The providers are ${names.join(", ")}.`;
  if (!model) {
    const message = `Name a model as "provider:model", such as "deepseek:deepseek-flash", not "${spec}". ${known}`;
    throw new KeelsonError("INVALID_OPTION", message);
  }
  if (names.includes(provider)) return { provider: provider as ProviderName, model };
  throw new KeelsonError("INVALID_OPTION", `There is no provider "${first}". ${suggest(provider, names)} ${known}`);
}

function endpointOf(provider: ProviderName, model: string, options: ChatModelOptions): Endpoint {
  const { keyVariable, keyRequired, baseURLVariable, baseURL: usual } = providers[provider];
  const chosen = readBaseURL(options.baseURL, [...(provider === "openai" ? ["OPENAI_API_BASE"] : []), baseURLVariable]);
  const url = chosen ?? (usual && new URL(usual));
  if (!url) {
    const message = `"${provider}:${model}" needs an address like http://localhost:8000/v1.`;
    throw new KeelsonError("INVALID_OPTION", `${message} Pass baseURL, or set ${baseURLVariable}.`);
  }
  const apiKey = readKey(options.apiKey, keyVariable);
  // A gateway at another address may hold the key itself.
  if (!apiKey && keyRequired && chosen === undefined)
    throw new KeelsonError("MISSING_API_KEY", `${provider} needs an API key. Set ${keyVariable}, or pass apiKey.`);
  // Local servers print their address without the /v1.
  if ((provider === "ollama" || provider === "llamacpp") && url.pathname === "/") url.pathname = "/v1";
  const path = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
  url.pathname = `${path}/chat/completions`;
  const keySource = options.apiKey === undefined && keyVariable ? keyVariable : "the apiKey option";
  const { headers = {}, timeout } = options;
  return { provider, model, url, baseURL: `${url.origin}${path}`, apiKey, keySource, headers, timeout };
}

/** A chat model by name, such as `"deepseek:deepseek-flash"`, for any server that speaks Chat Completions. */
export function chatModel(spec: string, options: ChatModelOptions = {}): BaseChatModel {
  checkOptions("chatModel", options, OPTIONS);
  for (const name of ["contextWindow", "maxTokens", "timeout"] as const) checkCount(name, options[name], 1);
  for (const name of ["maxRetries", "retryDelay"] as const) checkCount(name, options[name]);
  const { provider, model } = parseSpec(spec);
  const { contextWindow, thinking, reasoningEffort, maxRetries = 6, retryDelay = 500 } = options;
  const dialect = completionsProviders[provider].dialect(model, options);
  if (thinking !== undefined && !dialect.thinkingFields)
    throw new KeelsonError("INVALID_OPTION", `${provider} has no switch for thinking. Set reasoningEffort instead.`);
  return new ProviderModel({
    endpoint: endpointOf(provider, model, options),
    retries: { maxRetries, retryDelay },
    profile: { ...dialect.profile, ...options.profile, ...(contextWindow && { maxInputTokens: contextWindow }) },
    replayReasoning: options.replayReasoning ?? dialect.replayReasoning ?? false,
    truncates: dialect.truncates ?? false,
    temperature: options.temperature,
    maxTokens: options.maxTokens,
    modelKwargs: {
      ...(thinking !== undefined && dialect.thinkingFields),
      ...(reasoningEffort && { reasoning_effort: reasoningEffort }),
      ...options.modelKwargs,
    },
  });
}
