import type { CompletionsProvider } from "./provider.ts";

const SMALLEST_WINDOW = 4_096;

export const ollama: CompletionsProvider = {
  access: { keyRequired: false, baseURLVariable: "OLLAMA_BASE_URL", baseURL: "http://localhost:11434/v1" },
  dialect: () => ({ profile: { maxInputTokens: SMALLEST_WINDOW, toolChoice: false }, truncates: true }),
};
