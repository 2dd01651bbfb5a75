import { checkOptions } from "@keelson/common";
import { createMiddleware, KeelsonError, type Middleware, withFields } from "@keelson/engine";
import { targetOf } from "@keelson/providers";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { BaseMessage, ContentBlock } from "@langchain/core/messages";

/**
 * How a model is told where its cache ends. Both mark the system prompt. For the conversation,
 * `"blocks"` marks content blocks, and `"request"` sets the `cache_control` call option.
 */
type Breakpoints = "blocks" | "request";

declare module "@langchain/core/language_models/profile" {
  interface ModelProfile {
    /** Set for a model that caches a prompt only up to a `cache_control` mark. */
    cacheBreakpoints?: Breakpoints;
  }
}

/** The options of `promptCacheMiddleware`. */
export interface PromptCacheOptions {
  /** How long the provider keeps the cache. Default: its own, which is five minutes. */
  ttl?: "5m" | "1h";
  /** Decides for a model whose profile does not say. Default: `"request"` for `ChatAnthropic`, and none for others. */
  breakpointsFor?(model: BaseChatModel): Breakpoints | undefined;
}

/** The most cache marks in one request. Providers refuse more. */
const MAX_MARKS = 4;
/** The previous request ended one turn back, and no turn has this many calls. */
const MAX_LOOKBACK = 256;

function usualBreakpoints(model: BaseChatModel): Breakpoints | undefined {
  return targetOf(model).rules?.cacheBreakpoints;
}

function marksIn({ content }: BaseMessage): number {
  return typeof content === "string" ? 0 : content.filter((block) => block.cache_control).length;
}

/**
 * A message's content as blocks that can take a cache mark. Plain text becomes one block, because later requests send
 * it as one string, and the cached prefix must not change.
 */
function blocksOf({ content }: BaseMessage): ContentBlock[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  const plain = content.every((block) => block.type === "text" && Object.keys(block).length === 2);
  return plain ? [{ type: "text", text: content.map(({ text }) => text).join("\n") }] : content;
}

function mark<Message extends BaseMessage>(message: Message, cache_control: object): Message {
  if (marksIn(message) > 0) return message;
  const blocks = blocksOf(message);
  // Providers refuse a mark on empty text or on reasoning.
  const last = blocks.findLastIndex(({ type, text }) =>
    type === "text" ? String(text).trim() !== "" : !/thinking|reasoning/.test(type),
  );
  if (last < 0) return message;
  return withFields(message, { content: blocks.with(last, { ...(blocks[last] as ContentBlock), cache_control }) });
}

/** Where this request ends, then where the last one did: a provider searches only a few blocks back from a mark. */
function requestEnds(messages: readonly BaseMessage[]): number[] {
  const recent = messages.slice(-MAX_LOOKBACK);
  const reply = recent.findLastIndex(({ type }) => type === "ai");
  const ends = [messages.length - 1, reply < 0 ? -1 : messages.length - recent.length + reply - 1];
  return ends.filter((index) => index >= 0);
}

/**
 * Marks the parts of a request that the provider should cache. It acts on models whose profile has `cacheBreakpoints`,
 * and leaves the stored messages as they are.
 */
export function promptCacheMiddleware(options: PromptCacheOptions = {}): Middleware {
  checkOptions("promptCacheMiddleware", options, ["ttl", "breakpointsFor"]);
  const { ttl, breakpointsFor = usualBreakpoints } = options;
  if (ttl !== undefined && ttl !== "5m" && ttl !== "1h") {
    throw new KeelsonError("INVALID_OPTION", `The ttl of promptCacheMiddleware must be "5m" or "1h", not ${ttl}.`);
  }
  const cache_control = { type: "ephemeral", ...(ttl && { ttl }) };

  // `profile` is a getter that may build its answer anew.
  const known = new WeakMap<BaseChatModel, Breakpoints | undefined>();
  const breakpointsOf = (model: BaseChatModel): Breakpoints | undefined => {
    if (known.has(model)) return known.get(model);
    const { bound } = model as { bound?: BaseChatModel };
    const style = bound ? breakpointsOf(bound) : (model.profile?.cacheBreakpoints ?? breakpointsFor(model));
    if (style && style !== "blocks" && style !== "request") {
      throw new KeelsonError("INVALID_OPTION", `cacheBreakpoints must be "blocks" or "request", not ${style}.`);
    }
    known.set(model, style);
    return style;
  };

  return createMiddleware({
    name: "PromptCacheMiddleware",
    role: "model",
    wrapModelCall(request, handler) {
      const style = breakpointsOf(request.model);
      if (!style) return handler(request);
      const systemMessage = mark(request.systemMessage, cache_control);
      const spare = Math.max(MAX_MARKS - marksIn(systemMessage), 0);
      if (style === "request") {
        const modelSettings = { ...(spare > 0 && { cache_control }), ...request.modelSettings };
        return handler({ ...request, systemMessage, modelSettings });
      }
      // A copy, because an outer wrapper may give the same array to a model that refuses marks.
      const messages = request.messages.slice();
      for (const index of requestEnds(messages).slice(0, spare)) {
        messages[index] = mark(messages[index] as BaseMessage, cache_control);
      }
      return handler({ ...request, systemMessage, messages });
    },
  });
}
