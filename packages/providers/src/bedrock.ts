import type { ContentBlock } from "@langchain/core/messages";
import { bindsThinking } from "./anthropic.ts";
import type { PackagedProvider } from "./provider.ts";
import { dataUrlBlock, USUAL_IMAGES } from "./rules/images.ts";
import { metadataOf, withFields } from "./rules/message.ts";
import type { Rules } from "./rules/rules.ts";
import { signedBlocks } from "./rules/thinking.ts";

export const bedrock: PackagedProvider = {
  // Without a key, the AWS SDK finds credentials in its usual places.
  access: {
    keyVariable: "AWS_BEARER_TOKEN_BEDROCK",
    keyRequired: false,
    baseURLVariable: "AWS_ENDPOINT_URL_BEDROCK_RUNTIME",
  },
};

interface Metadata {
  usage?: { cacheDetails?: { ttl?: string; inputTokens?: number }[] };
  /** Where a streamed reply has the same. */
  metadata?: Metadata;
}

const THINKING = ["reasoning", "reasoning_content"];

export const bedrockRules: Rules = {
  kind: /^(chat_bedrock_converse|bedrock|aws)$/,
  wrote: (reply) => metadataOf(reply).model_provider === "bedrock-converse",

  /**
   * `ChatBedrockConverse` throws on most of the blocks that it returns, and streams text after thinking as a block for
   * each token. Models that do not sign their reasoning refuse to be sent it.
   */
  replay(reply) {
    if (typeof reply.content === "string") return reply;
    const blocks: ContentBlock[] = [];
    for (const block of reply.content) {
      const last = blocks.at(-1);
      const signed = THINKING.includes(block.type) && (block.signature || block.type === "reasoning_content");
      if (signed) blocks.push(block);
      else if (block.type === "text" && last?.type === "text") last.text = `${last.text}${block.text}`;
      else if (block.type === "text") blocks.push({ type: "text", text: block.text });
    }
    const content = blocks.filter(({ type, text }) => type !== "text" || String(text).trim());
    return withFields(reply, { content });
  },

  signing: (model) => signedBlocks(THINKING, bindsThinking(model)),
  callId: /^[\w-]{1,64}$/,
  imageTypes: USUAL_IMAGES,
  imageBlock: dataUrlBlock,
  // A description may not be empty.
  declare: (declaration) => ({ ...declaration, description: declaration.description || declaration.name }),

  moreUsage({ metadata, usage = metadata?.usage }: Metadata) {
    return { hourCacheWrite: usage?.cacheDetails?.find(({ ttl }) => ttl === "1h")?.inputTokens };
  },
};
