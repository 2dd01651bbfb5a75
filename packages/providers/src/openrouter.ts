import type { BaseMessage } from "@langchain/core/messages";
import { bindsThinking } from "./anthropic.ts";
import { defaultModels } from "./default-models.ts";
import type { CompletionsProvider } from "./provider.ts";
import { metadataOf, withFields } from "./rules/message.ts";
import type { Signing } from "./rules/rules.ts";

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

function replayOf(reply: BaseMessage): { details?: unknown[] } | undefined {
  return metadataOf(reply).replay as { details?: unknown[] } | undefined;
}

/** Claude's thinking is as strict behind OpenRouter, where it is in the `reasoning_details` that `chatModel` keeps. */
export function signedDetails(model: string): Signing | undefined {
  if (!model.includes("claude")) return undefined;
  return {
    bound: bindsThinking(model),
    read: (reply) => replayOf(reply)?.details ?? [],
    trim(reply, holds) {
      const replay = { ...replayOf(reply), details: undefined };
      return holds ? reply : withFields(reply, { response_metadata: { ...reply.response_metadata, replay } });
    },
  };
}
