import { compatible } from "./compatible.ts";
import { deepseek } from "./deepseek.ts";
import { llamacpp } from "./llamacpp.ts";
import { ollama } from "./ollama.ts";
import { openai } from "./openai.ts";
import { openrouter } from "./openrouter.ts";
import { siliconflow } from "./siliconflow.ts";

/** Where several keys are set, the command takes the first provider here. */
export const completionsProviders = { openai, deepseek, siliconflow, openrouter, ollama, llamacpp, compatible };

/** The name of a provider that `chatModel` talks to itself: a key of `providers`. */
export type ProviderName = keyof typeof completionsProviders;
