import { defaultModels } from "./default-models.ts";
import type { PackagedProvider } from "./provider.ts";
import { dataUrlBlock, USUAL_IMAGES } from "./rules/images.ts";
import { matchCalls, metadataOf, withFields } from "./rules/message.ts";
import type { Rules } from "./rules/rules.ts";
import { signedBlocks } from "./rules/thinking.ts";

export const anthropic: PackagedProvider = {
  access: {
    keyVariable: "ANTHROPIC_API_KEY",
    keyRequired: true,
    baseURLVariable: "ANTHROPIC_BASE_URL",
    baseURL: "https://api.anthropic.com",
    defaultModel: defaultModels.anthropic,
  },
};

interface Usage {
  output_tokens_details?: { thinking_tokens?: number };
  cache_creation?: { ephemeral_1h_input_tokens?: number };
}

/** Claude has bound its thinking to the conversation since generation 5. A name that tells nothing counts as new. */
export function bindsThinking(model: string): boolean {
  return !/claude-(\w+-)?[34]/.test(model);
}

export const anthropicRules: Rules = {
  kind: /^(anthropic$|claude-)/,
  wrote: (reply) => metadataOf(reply).model_provider === "anthropic",

  /** `ChatAnthropic` replays the `tool_use` blocks, and adds one only for a call that has none. */
  withCalls({ content }, calls) {
    if (typeof content === "string") return undefined;
    const uses = content.filter(({ type }) => type === "tool_use");
    const { callFor } = matchCalls(uses, ({ id }) => id, calls);
    const blocks = content.flatMap((block) => {
      if (block.type !== "tool_use") return block;
      const call = callFor.get(block);
      return call ? { ...block, id: call.id, name: call.name, input: call.args } : [];
    });
    return { content: blocks };
  },

  /** A text block may not be empty. */
  replay(reply) {
    if (typeof reply.content === "string") return reply;
    return withFields(reply, { content: reply.content.filter(({ type, text }) => type !== "text" || text) });
  },

  signing: (model) => signedBlocks(["thinking", "redacted_thinking", "reasoning"], bindsThinking(model)),
  callId: /^[\w-]+$/,
  imageTypes: USUAL_IMAGES,
  imageBlock: dataUrlBlock,

  moreUsage(metadata) {
    const usage = metadata.usage as Usage | undefined;
    return {
      reasoning: usage?.output_tokens_details?.thinking_tokens,
      hourCacheWrite: usage?.cache_creation?.ephemeral_1h_input_tokens,
    };
  },
  cacheBreakpoints: "request",
};
