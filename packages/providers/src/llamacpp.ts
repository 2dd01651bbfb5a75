import type { CompletionsProvider } from "./provider.ts";

interface Props {
  default_generation_settings?: { n_ctx?: number };
}

export const llamacpp: CompletionsProvider = {
  access: {
    keyVariable: "LLAMACPP_API_KEY",
    keyRequired: false,
    baseURLVariable: "LLAMACPP_BASE_URL",
    baseURL: "http://127.0.0.1:8080/v1",
  },
  dialect: (_, { thinking }) => ({
    thinkingFields: { chat_template_kwargs: { enable_thinking: thinking } },
    // The chat template decides how much of it the model reads, and a prompt that matches its own output stays cached.
    replayReasoning: true,
    ignoresNamedChoice: true,
  }),
  async findWindow(model, ask) {
    const windowAt = async (path: string): Promise<number | undefined> =>
      (await ask<Props>(path))?.default_generation_settings?.n_ctx;
    // A server with several models has no window of its own.
    return (await windowAt("../props")) || windowAt(`../props?model=${encodeURIComponent(model)}`);
  },
};
