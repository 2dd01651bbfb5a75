import type { CompletionsProvider } from "./provider.ts";

/** Any other server that speaks Chat Completions. */
export const compatible: CompletionsProvider = {
  access: {
    keyVariable: "OPENAI_COMPATIBLE_API_KEY",
    keyRequired: false,
    baseURLVariable: "OPENAI_COMPATIBLE_BASE_URL",
  },
  dialect: (_, { thinking }) => ({
    // DashScope reads the first field, and vLLM and llama.cpp the second.
    thinkingFields: { enable_thinking: thinking, chat_template_kwargs: { enable_thinking: thinking } },
    truncates: true,
  }),
};
