import { checkCount, checkOptions } from "@keelson/common";
import { type AnyMiddleware, KeelsonError, type ModelSource } from "@keelson/engine";
import { defaultModels } from "@keelson/providers";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { SystemMessage } from "@langchain/core/messages";
import type { DeepAgentSpec } from "./deep-agent.ts";
import type { DeepAgentOptions, WithOptionalModel } from "./options.ts";

/** Imported on first use, so that `import "keelson"` loads no provider. */
async function loadModel(name: string): Promise<BaseChatModel> {
  return (await import("@keelson/integrations/models")).loadChatModel(name);
}

/** The model that was given, else the one that the environment names, else Claude if there is a key for it. */
function chooseModel(given: ModelSource | undefined): ModelSource {
  const { KEELSON_MODEL: named, ANTHROPIC_API_KEY: key } = process.env;
  const model = given ?? (named?.trim() || (key?.trim() ? `anthropic:${defaultModels.anthropic}` : undefined));
  if (typeof model === "string" || typeof model?.invoke === "function") return model;
  const kinds = `a LangChain chat model, or a string such as "openai:${defaultModels.openai}"`;
  const otherwise =
    model === undefined ? " Or set KEELSON_MODEL to such a string, or ANTHROPIC_API_KEY for Claude." : "";
  throw new KeelsonError("INVALID_OPTION", `Give a model: ${kinds}.${otherwise}`);
}

export function withModel<Options extends WithOptionalModel<DeepAgentOptions>>(
  options: Options | undefined,
): Options & DeepAgentOptions {
  return { ...(options as Options), model: chooseModel(options?.model) };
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
  const { systemPrompt, contextWindow, limits = {} } = options;
  checkCount("contextWindow", contextWindow, 1);
  checkOptions("limits", limits, ["maxTurns", "warnAtRepeats", "stopAtRepeats"]);
  return { ...options, options, middleware, loadModel, systemPrompt: joinPrompt(systemPrompt) };
}
