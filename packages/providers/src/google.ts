import { defaultModels } from "./default-models.ts";
import type { PackagedProvider } from "./provider.ts";

export const google: PackagedProvider = {
  access: {
    keyVariable: "GOOGLE_API_KEY",
    keyRequired: true,
    baseURLVariable: "GOOGLE_BASE_URL",
    baseURL: "https://generativelanguage.googleapis.com",
    defaultModel: defaultModels.google,
  },
};
