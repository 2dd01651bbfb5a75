import type { BaseMessage } from "@langchain/core/messages";
import { anthropicRules } from "../anthropic.ts";
import { bedrockRules } from "../bedrock.ts";
import { googleRules } from "../google.ts";
import { openaiRules } from "../openai.ts";
import type { Rules, Target } from "../rules/rules.ts";

export const ALL_RULES: readonly Rules[] = [anthropicRules, bedrockRules, googleRules, openaiRules];

interface Model {
  bound?: Model;
  model?: unknown;
  modelName?: unknown;
  /** What `initChatModel` was given. */
  _defaultConfig?: { model?: string; modelProvider?: string };
  _llmType?(): string;
  getName?(): string;
}

/** Looks through bindings for a model's name and its provider's rules. A class that is not known has none. */
export function targetOf(model: object): Target {
  const instance = model as Model;
  if (instance.bound) return targetOf(instance.bound);
  const given = instance._defaultConfig;
  const kind = given?.modelProvider ?? given?.model ?? instance._llmType?.() ?? "";
  return {
    name: String(instance.model ?? instance.modelName ?? given?.model ?? instance.getName?.()),
    instance,
    rules: ALL_RULES.find((rules) => rules.kind.test(kind)),
  };
}

export function authorOf(reply: BaseMessage): Rules | undefined {
  return ALL_RULES.find((rules) => rules.wrote(reply));
}
