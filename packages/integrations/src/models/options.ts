import { checkCount, checkTrailingOptions } from "@keelson/common";
import type { ModelProfile } from "@langchain/core/language_models/profile";

/**
 * The options of `chatModel`. An option wins over an environment variable. One that a provider cannot take is refused.
 */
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
  /** Default: the provider's. */
  temperature?: number;
  /** The most tokens in one reply. */
  maxTokens?: number;
  /**
   * Turns thinking on or off, in the provider's own way. Default: the provider's choice. `openai` and `ollama` refuse
   * it.
   */
  thinking?: boolean;
  /** Sent as `reasoning_effort`. */
  reasoningEffort?: string;
  /** Sends earlier reasoning back. Default: on for DeepSeek, Kimi, Ollama and llama.cpp. */
  replayReasoning?: boolean;
  /** More fields for the body of every request. */
  modelKwargs?: Record<string, unknown>;
  /** Attempts after the first, for the errors that may pass. Default 6. */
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

export function checkModelOptions(options: ChatModelOptions): void {
  checkTrailingOptions("chatModel", options, OPTIONS);
  for (const name of ["contextWindow", "maxTokens", "timeout"] as const) checkCount(name, options[name], 1);
  for (const name of ["maxRetries", "retryDelay"] as const) checkCount(name, options[name]);
}

/** What the user said of the model, which wins over what is known of it. */
export function givenProfile({ profile, contextWindow }: ChatModelOptions): ModelProfile {
  return { ...profile, ...(contextWindow && { maxInputTokens: contextWindow }) };
}
