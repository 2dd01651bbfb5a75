import type { AskServer, CompletionsProvider } from "./provider.ts";

const SMALLEST_WINDOW = 4_096;

interface Loaded {
  name: string;
  context_length?: number;
}

interface Shown {
  parameters?: string;
  /** Set for a model in Ollama's cloud, which gets all of its window. */
  remote_host?: string;
  model_info?: Record<string, unknown>;
}

async function loadedModels(ask: AskServer): Promise<Loaded[] | undefined> {
  return (await ask<{ models?: Loaded[] }>("../api/ps"))?.models;
}

function windowAmong(loaded: Loaded[] | undefined, model: string): number | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/:latest$/, "");
  return loaded?.find(({ name }) => plain(name) === plain(model))?.context_length;
}

function declaredWindow({ parameters = "", remote_host, model_info = {} }: Shown = {}): number {
  const whole = Object.entries(model_info).find(([key]) => key.endsWith(".context_length"))?.[1];
  return Number(remote_host ? whole : parameters.match(/^num_ctx\s+(\d+)/m)?.[1]);
}

export const ollama: CompletionsProvider = {
  access: { keyRequired: false, baseURLVariable: "OLLAMA_BASE_URL", baseURL: "http://localhost:11434/v1" },
  dialect: () => ({
    profile: { maxInputTokens: SMALLEST_WINDOW, toolChoice: false },
    truncates: true,
    replayReasoning: true,
    reasoningField: "reasoning",
  }),
  async findWindow(model, ask) {
    const loaded = await loadedModels(ask);
    const window = windowAmong(loaded, model) || declaredWindow(await ask<Shown>("../api/show", { model }));
    if (window || !loaded) return window;
    // Ollama chooses a window to fit the machine as it loads a model. A request with no prompt only loads it.
    await ask("../api/generate", { model, stream: false });
    return windowAmong(await loadedModels(ask), model);
  },
};
