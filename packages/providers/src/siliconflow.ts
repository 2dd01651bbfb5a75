import { defaultModels } from "./default-models.ts";
import { needsReasoningBack } from "./moonshot.ts";
import type { CompletionsProvider } from "./provider.ts";

export const siliconflow: CompletionsProvider = {
  access: {
    keyVariable: "SILICONFLOW_API_KEY",
    keyRequired: true,
    baseURLVariable: "SILICONFLOW_BASE_URL",
    baseURL: "https://api.siliconflow.cn/v1",
    defaultModel: defaultModels.siliconflow,
  },
  dialect: (model, { thinking }) => ({
    thinkingFields: { enable_thinking: thinking },
    replayReasoning: needsReasoningBack(model, thinking),
  }),
};
