import { defaultModels } from "./default-models.ts";
import type { CompletionsProvider } from "./provider.ts";

const WINDOW = 1_000_000;
const USUAL_OUTPUT = 64_000;

export const deepseek: CompletionsProvider = {
  access: {
    keyVariable: "DEEPSEEK_API_KEY",
    keyRequired: true,
    baseURLVariable: "DEEPSEEK_BASE_URL",
    baseURL: "https://api.deepseek.com",
    defaultModel: defaultModels.deepseek,
  },
  dialect: (_, { thinking, maxTokens = USUAL_OUTPUT }) => ({
    // The output counts toward the window, and a forced tool is refused while thinking, which is on by default.
    profile: { maxInputTokens: WINDOW - maxTokens, toolChoice: thinking === false, imageInputs: false },
    thinkingFields: { thinking: { type: thinking ? "enabled" : "disabled" } },
    replayReasoning: thinking !== false,
    sharesReasoning: true,
  }),
};
