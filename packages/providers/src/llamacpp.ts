import type { CompletionsProvider } from "./provider.ts";

export const llamacpp: CompletionsProvider = {
  access: {
    keyVariable: "LLAMACPP_API_KEY",
    keyRequired: false,
    baseURLVariable: "LLAMACPP_BASE_URL",
    baseURL: "http://127.0.0.1:8080/v1",
  },
  dialect: (_, { thinking }) => ({ thinkingFields: { chat_template_kwargs: { enable_thinking: thinking } } }),
};
