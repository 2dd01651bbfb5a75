import { needsReasoningBack } from "./moonshot.ts";
import type { CompletionsProvider } from "./provider.ts";

const SIGNS_CALLS = /^(models\/|google\/)?gemini-(?![12]\.)/i;
/** Google's own stand-in for the signature of a call that Gemini did not make. */
const SKIP_SIGNATURE_CHECK = { google: { thought_signature: "skip_thought_signature_validator" } };

/** Any other server that speaks Chat Completions. */
export const compatible: CompletionsProvider = {
  access: {
    keyVariable: "OPENAI_COMPATIBLE_API_KEY",
    keyRequired: false,
    baseURLVariable: "OPENAI_COMPATIBLE_BASE_URL",
  },
  dialect: (model, { thinking }) => ({
    // DashScope reads the first field, and vLLM and llama.cpp the second.
    thinkingFields: { enable_thinking: thinking, chat_template_kwargs: { enable_thinking: thinking } },
    truncates: true,
    replayReasoning: needsReasoningBack(model, thinking),
    ...(SIGNS_CALLS.test(model) && { unsignedCall: SKIP_SIGNATURE_CHECK }),
  }),
};
