import type { ModelProfile } from "@langchain/core/language_models/profile";

export type ProviderName = "openai" | "deepseek" | "siliconflow" | "openrouter" | "ollama" | "compatible";

export interface Provider {
  /** The environment variable that holds its key. */
  readonly keyVariable?: string;
  readonly keyRequired: boolean;
  /** The environment variable that takes the place of `baseURL`. */
  readonly baseURLVariable: string;
  readonly baseURL?: string;
  /** A model that can call tools, for a program that must choose one. */
  readonly defaultModel?: string;
}

/** The providers that `chatModel` knows. */
export const providers: Readonly<Record<ProviderName, Provider>> = {
  openai: {
    keyVariable: "OPENAI_API_KEY",
    keyRequired: true,
    baseURLVariable: "OPENAI_BASE_URL",
    baseURL: "https://api.openai.com/v1",
    defaultModel: "gpt-5-mini",
  },
  deepseek: {
    keyVariable: "DEEPSEEK_API_KEY",
    keyRequired: true,
    baseURLVariable: "DEEPSEEK_BASE_URL",
    baseURL: "https://api.deepseek.com",
    defaultModel: "deepseek-flash",
  },
  siliconflow: {
    keyVariable: "SILICONFLOW_API_KEY",
    keyRequired: true,
    baseURLVariable: "SILICONFLOW_BASE_URL",
    baseURL: "https://api.siliconflow.cn/v1",
    defaultModel: "Qwen/Qwen3-32B",
  },
  openrouter: {
    keyVariable: "OPENROUTER_API_KEY",
    keyRequired: true,
    baseURLVariable: "OPENROUTER_BASE_URL",
    baseURL: "https://openrouter.ai/api/v1",
    defaultModel: "openai/gpt-5-mini",
  },
  ollama: { keyRequired: false, baseURLVariable: "OLLAMA_BASE_URL", baseURL: "http://localhost:11434/v1" },
  compatible: {
    keyVariable: "OPENAI_COMPATIBLE_API_KEY",
    keyRequired: false,
    baseURLVariable: "OPENAI_COMPATIBLE_BASE_URL",
  },
};

/** Where a provider departs from plain Chat Completions. */
export interface Dialect {
  profile?: ModelProfile;
  /** The request fields that turn thinking on or off. */
  thinkingFields?: Record<string, unknown>;
  /** Earlier reasoning must be sent back. */
  replayReasoning?: boolean;
  /** The server may cut a long prompt and say nothing. */
  truncates?: boolean;
}

const DEEPSEEK_WINDOW = 1_000_000;
const DEEPSEEK_OUTPUT = 64_000;
const OLLAMA_WINDOW = 4_096;

export function dialectOf(
  provider: ProviderName,
  model: string,
  options: { thinking?: boolean; maxTokens?: number },
): Dialect {
  const { thinking, maxTokens = DEEPSEEK_OUTPUT } = options;
  switch (provider) {
    case "openai":
      return { profile: { toolChoice: true } };
    case "deepseek":
      return {
        // The output counts toward the window, and a forced tool is refused while thinking, which is on by default.
        profile: { maxInputTokens: DEEPSEEK_WINDOW - maxTokens, toolChoice: thinking === false, imageInputs: false },
        thinkingFields: { thinking: { type: thinking ? "enabled" : "disabled" } },
        replayReasoning: thinking !== false,
      };
    case "siliconflow":
      return { thinkingFields: { enable_thinking: thinking } };
    case "openrouter":
      return {
        // Anthropic's models cache only up to a mark.
        profile: /^~?anthropic\//i.test(model) ? { cacheBreakpoints: "blocks" } : {},
        thinkingFields: { reasoning: { enabled: thinking } },
      };
    case "ollama":
      return { profile: { maxInputTokens: OLLAMA_WINDOW, toolChoice: false }, truncates: true };
    case "compatible":
      // DashScope reads the first field, and vLLM and llama.cpp the second.
      return {
        thinkingFields: { enable_thinking: thinking, chat_template_kwargs: { enable_thinking: thinking } },
        truncates: true,
      };
  }
}
