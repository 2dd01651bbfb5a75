import { type AnyMiddleware, checkCount, checkOptions, KeelsonError } from "@keelson/engine";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { SystemMessage } from "@langchain/core/messages";
import type { DeepAgentSpec } from "./deep-agent.ts";
import type { DeepAgentOptions } from "./options.ts";

/** Imported on first use, so that `import "keelson"` loads no provider. */
async function loadModel(name: string): Promise<BaseChatModel> {
  return (await import("@keelson/integrations/models")).chatModel(name);
}

function joinPrompt(prompt: DeepAgentOptions["systemPrompt"]): string | SystemMessage | undefined {
  if (typeof prompt !== "object" || SystemMessage.isInstance(prompt)) return prompt;
  checkOptions("systemPrompt", prompt, ["prefix", "base", "suffix"]);
  const parts = [prompt.prefix, prompt.base, prompt.suffix].flatMap((part) => part || []);
  return parts.reduce<SystemMessage>(
    (all, part, position) => all.concat(position > 0 ? "\n\n" : "").concat(part),
    new SystemMessage(""),
  );
}

/** The engine's spec for a set of options and the stack that was made from them. */
export function toSpec(options: DeepAgentOptions, middleware: readonly AnyMiddleware[]): DeepAgentSpec {
  const { model, systemPrompt, contextWindow, limits = {} } = options;
  if (typeof model !== "string" && typeof model?.invoke !== "function") {
    throw new KeelsonError(
      "INVALID_OPTION",
      'Give a model: a LangChain chat model, or a string such as "openai:gpt-5".',
    );
  }
  checkCount("contextWindow", contextWindow, 1);
  checkOptions("limits", limits, ["maxTurns", "warnAtRepeats", "stopAtRepeats"]);
  return { ...options, options, middleware, loadModel, systemPrompt: joinPrompt(systemPrompt) };
}
