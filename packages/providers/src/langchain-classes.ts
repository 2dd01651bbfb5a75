import { anthropic } from "./anthropic.ts";
import { bedrock } from "./bedrock.ts";
import { google } from "./google.ts";
import type { Provider } from "./provider.ts";

/** The options of `chatModel` that a LangChain class may have a field for. */
export interface ClassOptions {
  baseURL?: string;
  apiKey?: string;
  headers?: Record<string, string>;
  temperature?: number;
  maxTokens?: number;
  thinking?: boolean;
  reasoningEffort?: string;
  modelKwargs?: Record<string, unknown>;
  maxRetries?: number;
  timeout?: number;
}

/** How to build the chat model of one of LangChain's packages. */
export interface LangChainClass {
  packageName: string;
  className: string;
  /** Without it, the class finds its own key and address. */
  access?: Provider;
  /** Other variables that the class takes its key from. */
  otherKeyVariables?: string[];
  /** The options that `fields` passes on. Any other is refused. */
  takes: (keyof ClassOptions)[];
  fields(model: string, options: ClassOptions): object;
  /** The least that a request may hold, for a model that is newer than its package. */
  window?(model: string): number | undefined;
}

const USUAL: LangChainClass["takes"] = ["baseURL", "apiKey", "headers", "temperature", "maxTokens", "maxRetries"];
const CLAUDE_WINDOW = 168_000;
const GEMINI_WINDOW = 1_000_000;
const CLAUDE_NEEDS_BUDGET = /^claude-(3|\w+-4(-[015])?(-\d{8})?$)/;

function claudeThinking(model: string, on: boolean, maxTokens = 8_192): object {
  if (!on) return { type: "disabled" };
  if (!CLAUDE_NEEDS_BUDGET.test(model)) return { type: "adaptive" };
  return { type: "enabled", budget_tokens: Math.max(1_024, Math.floor(maxTokens / 2)) };
}

const claude: LangChainClass = {
  packageName: "@langchain/anthropic",
  className: "ChatAnthropic",
  access: anthropic.access,
  takes: [...USUAL, "thinking", "reasoningEffort", "modelKwargs", "timeout"],
  fields: (model, { baseURL, headers, thinking, reasoningEffort, modelKwargs, timeout, ...same }) => ({
    ...same,
    // The SDK adds the /v1.
    anthropicApiUrl: baseURL?.replace(/\/v1$/, ""),
    // Left to itself, the SDK would send ANTHROPIC_AUTH_TOKEN too, to any address.
    clientOptions: { defaultHeaders: headers, timeout, authToken: null },
    thinking: thinking === undefined ? undefined : claudeThinking(model, thinking, same.maxTokens),
    outputConfig: reasoningEffort && { effort: reasoningEffort },
    invocationKwargs: modelKwargs,
  }),
  window: () => CLAUDE_WINDOW,
};

const gemini: LangChainClass = {
  packageName: "@langchain/google-genai",
  className: "ChatGoogleGenerativeAI",
  access: google.access,
  otherKeyVariables: ["GEMINI_API_KEY"],
  takes: [...USUAL, "thinking", "reasoningEffort"],
  fields(_, { baseURL, headers, maxTokens, thinking, reasoningEffort, ...same }) {
    // A budget of -1 lets the model choose. Gemini refuses a budget beside a level, which turns thinking on too.
    const budget = thinking === false ? { thinkingBudget: 0 } : thinking && !reasoningEffort && { thinkingBudget: -1 };
    const level = reasoningEffort && { thinkingLevel: reasoningEffort.toUpperCase() };
    return {
      ...same,
      baseUrl: baseURL?.replace(/\/v1beta$/, ""),
      customHeaders: headers,
      maxOutputTokens: maxTokens,
      ...((budget || level) && { thinkingConfig: { ...budget, ...level } }),
    };
  },
  window: (model) => (model.includes("gemini") ? GEMINI_WINDOW : undefined),
};

const converse: LangChainClass = {
  packageName: "@langchain/aws",
  className: "ChatBedrockConverse",
  access: bedrock.access,
  takes: [...USUAL, "modelKwargs"],
  fields: (_, { baseURL, apiKey, headers, modelKwargs, maxRetries, ...same }) => ({
    ...same,
    region: process.env.AWS_REGION || undefined,
    bedrockBearerToken: apiKey,
    defaultHeaders: headers,
    additionalModelRequestFields: modelKwargs,
    clientOptions: {
      ...(maxRetries !== undefined && { maxAttempts: maxRetries + 1 }),
      // The class overwrites `endpoint`, and its own field takes only a host.
      ...(baseURL && { endpointProvider: () => ({ url: new URL(baseURL) }) }),
    },
  }),
  window: (model) => (model.includes("anthropic.claude") ? CLAUDE_WINDOW : undefined),
};

const langsmith: LangChainClass = {
  packageName: "@langchain/openai",
  className: "ChatOpenAI",
  access: {
    keyVariable: "LANGSMITH_GATEWAY_API_KEY",
    keyRequired: true,
    baseURLVariable: "LANGSMITH_GATEWAY_BASE_URL",
  },
  otherKeyVariables: ["LANGSMITH_API_KEY"],
  takes: [...USUAL, "modelKwargs", "timeout"],
  fields: (_, { baseURL = "https://gateway.smith.langchain.com/v1", headers, ...same }) => ({
    ...same,
    configuration: { baseURL, defaultHeaders: headers },
    useResponsesApi: true,
  }),
};

/** These classes spell their other fields each in its own way. */
function plain(name: string, className: string): LangChainClass {
  return { packageName: `@langchain/${name}`, className, takes: ["apiKey", "temperature"], fields: (_, same) => same };
}

/** By the provider names that `langchain` takes, less those that Keelson's own client serves. */
export const langchainClasses: Readonly<Record<string, LangChainClass>> = {
  anthropic: claude,
  google: gemini,
  bedrock: converse,
  "google-genai": gemini,
  aws: converse,
  langsmith,
  "azure-openai": plain("openai", "AzureChatOpenAI"),
  cerebras: plain("cerebras", "ChatCerebras"),
  cohere: plain("cohere", "ChatCohere"),
  fireworks: plain("fireworks", "ChatFireworks"),
  "google-vertexai": plain("google-vertexai", "ChatVertexAI"),
  "google-vertexai-web": plain("google-vertexai-web", "ChatVertexAI"),
  groq: plain("groq", "ChatGroq"),
  mistral: plain("mistralai", "ChatMistralAI"),
  mistralai: plain("mistralai", "ChatMistralAI"),
  perplexity: plain("perplexity", "ChatPerplexity"),
  together: plain("together-ai", "ChatTogetherAI"),
  xai: plain("xai", "ChatXAI"),
};
