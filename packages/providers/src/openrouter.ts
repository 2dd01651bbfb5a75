import { defaultModels } from "./default-models.ts";
import type { CompletionsProvider } from "./provider.ts";

interface Listing {
  data?: { id: string; context_length?: number; top_provider?: { context_length?: number | null } }[];
}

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
  async findWindow(model, ask) {
    const { data = [] } = (await ask<Listing>("models")) ?? {};
    // A suffix such as ":nitro" chooses a route, and has no entry of its own.
    const entry = data.find(({ id }) => id === model) ?? data.find(({ id }) => id === model.split(":")[0]);
    return entry?.top_provider?.context_length ?? entry?.context_length;
  },
};
