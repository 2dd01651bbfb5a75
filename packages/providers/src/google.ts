import type { BaseMessage } from "@langchain/core/messages";
import { defaultModels } from "./default-models.ts";
import type { PackagedProvider } from "./provider.ts";
import { isStandard, matchCalls, metadataOf, plainReply, withFields } from "./rules/message.ts";
import type { Rules } from "./rules/rules.ts";

export const google: PackagedProvider = {
  access: {
    keyVariable: "GOOGLE_API_KEY",
    keyRequired: true,
    baseURLVariable: "GOOGLE_BASE_URL",
    baseURL: "https://generativelanguage.googleapis.com",
    defaultModel: defaultModels.google,
  },
};

/** Where `ChatGoogleGenerativeAI` keeps the thought signature of each call, by the call's id. */
const SIGNATURES = "__gemini_function_call_thought_signatures__";
/** What Google documents for a call that Gemini did not make. LangChain supplies one for Gemini 3 alone. */
const UNSIGNED = "skip_thought_signature_validator";
const NEEDS_NONE_FROM_US = /gemini-[123]\b|gemma/;

function signaturesOf({ additional_kwargs }: BaseMessage): Record<string, string> | undefined {
  return additional_kwargs[SIGNATURES] as Record<string, string> | undefined;
}

export const googleRules: Rules = {
  kind: /^(googlegenerativeai|google-genai)$/,
  wrote: (reply) => metadataOf(reply).model_provider === "google-genai" || SIGNATURES in reply.additional_kwargs,

  /** Gemini signs only the first call of a turn, so the signature passes to the call that takes its place. */
  withCalls(reply, calls) {
    const signatures = signaturesOf(reply);
    if (!signatures) return undefined;
    const { callFor } = matchCalls(Object.entries(signatures), ([id]) => id, calls);
    const moved = Object.fromEntries([...callFor].map(([[, signature], { id }]) => [id, signature]));
    return { additional_kwargs: { ...reply.additional_kwargs, [SIGNATURES]: moved } };
  },

  replay(given, { name }) {
    // The class throws on a standard reasoning block, and sends a standard call block as a second call.
    const reply = isStandard(given) ? plainReply(given) : given;
    const first = reply.tool_calls?.[0]?.id;
    if (!first || NEEDS_NONE_FROM_US.test(name)) return reply;
    const signatures = { [first]: UNSIGNED, ...signaturesOf(reply) };
    return withFields(reply, { additional_kwargs: { ...reply.additional_kwargs, [SIGNATURES]: signatures } });
  },

  imageTypes: ["image/png", "image/jpeg", "image/webp", "image/heic", "image/heif"],
  // The class refuses an `image_url` block for any model that is newer than itself.
  imageBlock: ({ mimeType, base64 }) => ({ type: "media", mimeType, data: base64 }),

  /** The class would fill `parameters`, which takes only a few of JSON Schema's keywords. */
  toNative({ name, description, schema: { $schema: _, ...parametersJsonSchema } }) {
    return { functionDeclarations: [{ name, description, parametersJsonSchema }] };
  },
};
