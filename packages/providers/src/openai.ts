import { isDeepStrictEqual } from "node:util";
import { parseJson } from "@keelson/common";
import type { BaseMessage, ToolCall } from "@langchain/core/messages";
import { defaultModels } from "./default-models.ts";
import { signedDetails } from "./openrouter.ts";
import type { CompletionsProvider } from "./provider.ts";
import { dataUrlBlock, USUAL_IMAGES } from "./rules/images.ts";
import { blocksOf, isStandard, matchCalls, metadataOf, plainReply, textIn, withFields } from "./rules/message.ts";
import type { Fields, Rules, Target } from "./rules/rules.ts";
import { mapSchemas } from "./rules/schemas.ts";

const OPENAI = "https://api.openai.com/v1";

/** What holds for every recent model, since LangChain's table of them lags behind. */
const RECENT_MODEL = { maxInputTokens: 272_000, imageInputs: true };

/** From GPT-5.6, OpenAI's Chat Completions refuses tools while a model reasons. Pro and Codex were never served there. */
export function needsResponsesApi(model: string): boolean {
  return isRecent(model) || /codex|-pro\b|deep-research/i.test(model);
}

function isRecent(model: string): boolean {
  const [, major = 0, minor = 0] = model.match(/^(?:ft:)?gpt-(\d+)(?:\.(\d+))?/i) ?? [];
  return Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
}

export const openai: CompletionsProvider = {
  access: {
    keyVariable: "OPENAI_API_KEY",
    keyRequired: true,
    baseURLVariable: "OPENAI_BASE_URL",
    baseURL: OPENAI,
    defaultModel: defaultModels.openai,
  },
  dialect: (model) => ({ profile: { toolChoice: true, ...(isRecent(model) && RECENT_MODEL) } }),
};

/** An item of the Responses API. LangChain replays a reply's items from `response_metadata.output`, and nothing else. */
interface Item {
  type: string;
  call_id?: string;
  arguments?: string;
  content?: { text?: string }[];
  [field: string]: unknown;
}

const CALL_ITEMS = ["function_call", "custom_tool_call", "computer_call"];

function withCall(item: Item, { id: call_id, name, args }: ToolCall): Item {
  if (item.type === "custom_tool_call") return { ...item, call_id, name, input: args.input ?? item.input };
  if (item.type === "computer_call") return { ...item, call_id, action: args.action ?? item.action };
  const unchanged = isDeepStrictEqual(parseJson(item.arguments ?? ""), args);
  return { ...item, call_id, name, arguments: unchanged ? item.arguments : JSON.stringify(args) };
}

/** The items with this text in place of what they say, if that differs. */
function withText(items: Item[], text: string): Item[] {
  const messages = items.filter(({ type }) => type === "message");
  const said = messages.flatMap(({ content = [] }) => content.map((part) => part.text ?? "")).join("");
  if (said === text) return items;
  const content = [{ type: "output_text", text, annotations: [] }];
  const [first] = messages;
  if (!first) return [{ type: "message", role: "assistant", content }, ...items];
  return items.flatMap((item) => (item.type !== "message" ? item : item === first && text ? { ...item, content } : []));
}

/** A reasoning item is refused without an item that follows it. */
function withoutLastReasoning(items: Item[]): Item[] {
  return items.slice(0, items.findLastIndex(({ type }) => type !== "reasoning") + 1);
}

/** Released threads hold reasoning as a block after `streamEvents` v3, where Chat Completions has a field. */
function reasoningField(reply: BaseMessage): object {
  const reasoning = blocksOf(reply).map((block) => block.reasoning ?? "");
  return isStandard(reply) && reasoning.some(Boolean) ? { reasoning_content: reasoning.join("") } : {};
}

interface ChatOpenAI {
  useResponsesApi?: boolean;
  clientConfig?: { baseURL?: string };
  reasoning?: { effort?: string };
  modelKwargs?: { reasoning_effort?: string };
}

/**
 * `ChatOpenAI` sends OpenAI's recent models to Chat Completions, which refuses them tools while they reason.
 * An option that only Responses has, set to its default, makes the class use that instead.
 */
function preferResponses({ name, instance }: Target, given: Fields): Fields | undefined {
  const { useResponsesApi, clientConfig, reasoning, modelKwargs } = instance as ChatOpenAI;
  const atOpenAI = (clientConfig?.baseURL ?? process.env.OPENAI_BASE_URL ?? OPENAI).startsWith(OPENAI);
  const effort = ((given as ChatOpenAI).reasoning ?? reasoning)?.effort ?? modelKwargs?.reasoning_effort;
  const refused = useResponsesApi === false && atOpenAI && effort !== "none" && needsResponsesApi(name);
  return refused && !("azureOpenAIApiVersion" in instance) ? { truncation: "disabled" } : undefined;
}

/** For both of OpenAI's APIs, and for every server that speaks Chat Completions. */
export const openaiRules: Rules = {
  kind: /^((azure_)?openai$|gpt-)/,
  wrote: (reply) => metadataOf(reply).model_provider === "openai",

  withCalls(reply, calls) {
    const metadata = metadataOf(reply);
    if (!Array.isArray(metadata.output)) return undefined;
    const items = metadata.output as Item[];
    const isCall = ({ type }: Item): boolean => CALL_ITEMS.includes(type);
    const { callFor, added } = matchCalls(items.filter(isCall), ({ call_id }) => call_id, calls);
    const kept = withText(items, textIn(reply)).flatMap((item) => {
      const call = callFor.get(item);
      return call ? withCall(item, call) : isCall(item) ? [] : item;
    });
    const output = withoutLastReasoning([...kept, ...added.map((call) => withCall({ type: "function_call" }, call))]);
    return { response_metadata: { ...metadata, output } };
  },

  /** Chat Completions takes only text in a reply. Responses reads the blocks only where it may not store the items. */
  replay(reply, { instance }) {
    if (typeof reply.content === "string") return reply;
    if ((instance as { zdrEnabled?: boolean }).zdrEnabled && !isStandard(reply)) return reply;
    return withFields(plainReply(reply), {
      additional_kwargs: { ...reasoningField(reply), ...reply.additional_kwargs },
    });
  },

  signing: signedDetails,
  imageTypes: USUAL_IMAGES,
  imageBlock: dataUrlBlock,
  // An array must say what its items are, which zod's tuples and many MCP servers do not.
  declare: (declaration) => ({
    ...declaration,
    schema: mapSchemas(declaration.schema, (each) =>
      [each.type].flat().includes("array") && !each.items ? { ...each, items: {} } : each,
    ),
  }),

  toolSettings: preferResponses,
  /** Moonshot reports its cache hits here. A stream's counts are added up as often as they come, so only their ratio holds. */
  moreUsage({ usage }, inputTokens) {
    const { cached_tokens, prompt_tokens } = (usage ?? {}) as { cached_tokens?: number; prompt_tokens?: number };
    return cached_tokens && prompt_tokens
      ? { cacheRead: Math.round((cached_tokens / prompt_tokens) * inputTokens) }
      : {};
  },
};
