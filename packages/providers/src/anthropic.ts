import { defaultModels } from "./default-models.ts";
import type { PackagedProvider } from "./provider.ts";

export const anthropic: PackagedProvider = {
  access: {
    keyVariable: "ANTHROPIC_API_KEY",
    keyRequired: true,
    baseURLVariable: "ANTHROPIC_BASE_URL",
    baseURL: "https://api.anthropic.com",
    defaultModel: defaultModels.anthropic,
  },
};
