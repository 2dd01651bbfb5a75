import { defaultModels } from "./default-models.ts";
import type { CompletionsProvider } from "./provider.ts";

export const openrouter: CompletionsProvider = {
  access: {
    keyVariable: "OPENROUTER_API_KEY",
    keyRequired: true,
    baseURLVariable: "OPENROUTER_BASE_URL",
    baseURL: "https://openrouter.ai/api/v1",
    defaultModel: defaultModels.openrouter,
  },
  dialect: (model, { thinking }) => ({
    // Anthropic's models cache only up to a mark.
    profile: /^~?anthropic\//i.test(model) ? { cacheBreakpoints: "blocks" } : {},
    thinkingFields: { reasoning: { enabled: thinking } },
  }),
};
