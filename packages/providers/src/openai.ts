import { defaultModels } from "./default-models.ts";
import type { CompletionsProvider } from "./provider.ts";

export const openai: CompletionsProvider = {
  access: {
    keyVariable: "OPENAI_API_KEY",
    keyRequired: true,
    baseURLVariable: "OPENAI_BASE_URL",
    baseURL: "https://api.openai.com/v1",
    defaultModel: defaultModels.openai,
  },
  dialect: () => ({ profile: { toolChoice: true } }),
};
