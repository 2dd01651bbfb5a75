import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { SystemMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver, BaseStore } from "@langchain/langgraph";
import { checkCount, KeelsonError } from "./errors.ts";
import { type AnyMiddleware, checkMiddleware, type Middleware, type Service, type Tool } from "./middleware.ts";
import type { AgentInfo } from "./runtime.ts";
import { collectFields, type Fields } from "./state/fields.ts";
import { nameOf } from "./tools/traits.ts";
import { textOf } from "./transcript/messages.ts";

export interface Limits {
  /** Model turns for one input. Default 5,000. */
  maxTurns?: number;
  /** Repeats of one call with one result before the model is warned. Default 5. */
  warnAtRepeats?: number;
  /** Repeats before the run is stopped. Default 20. */
  stopAtRepeats?: number;
}

/** A chat model, or a `"provider:name"` string. */
export type ModelSource = BaseChatModel | string;

export interface AgentSpec {
  name?: string;
  model: ModelSource;
  /** Turns a `"provider:name"` string into a model. */
  loadModel?: (name: string) => Promise<BaseChatModel>;
  /** The model's window in tokens, where its profile does not say. */
  contextWindow?: number;
  /** For a subagent, the agent that delegates to it. */
  parent?: AgentInfo;
  systemPrompt?: string | SystemMessage;
  tools?: readonly Tool[];
  middleware?: readonly AnyMiddleware[];
  stateSchema?: unknown;
  contextSchema?: unknown;
  checkpointer?: BaseCheckpointSaver | boolean;
  store?: BaseStore;
  limits?: Limits;
  streamTransformers?: readonly unknown[];
}

/** An agent's spec, checked and indexed. It holds nothing about any thread. */
export interface Blueprint extends AgentInfo {
  systemMessage: SystemMessage;
  fields: Fields;
  contextSchemas: readonly unknown[];
  limits: Required<Limits>;
}

function indexTools(tools: readonly Tool[]): Map<string, Tool> {
  const byName = new Map<string, Tool>();
  for (const tool of tools) {
    const name = nameOf(tool ?? {});
    if (!/^[\w-]{1,64}$/.test(name)) {
      const text = `"${name}" is not a tool name that providers accept: use 1 to 64 letters, digits, "_" or "-".`;
      throw new KeelsonError("INVALID_TOOL", text);
    }
    if (byName.has(name) && byName.get(name) !== tool) {
      throw new KeelsonError("TOOL_NAME_COLLISION", `Two tools are named "${name}". Rename yours.`);
    }
    byName.set(name, tool);
  }
  return byName;
}

function systemMessageOf(prompt: string | SystemMessage, middleware: readonly Middleware[]): SystemMessage {
  let message = typeof prompt === "string" ? new SystemMessage(prompt) : prompt;
  for (const { systemPrompt } of middleware) {
    if (systemPrompt) message = message.concat(`${textOf(message) ? "\n\n" : ""}${systemPrompt}`);
  }
  return message;
}

export function createBlueprint(spec: AgentSpec): Blueprint {
  const middleware = (spec.middleware ?? []).map(checkMiddleware);
  const twice = middleware.find(({ name }, index) => middleware.findIndex((each) => each.name === name) < index);
  if (twice) throw new KeelsonError("INVALID_MIDDLEWARE", `Two middleware are named "${twice.name}". Rename one.`);
  const { maxTurns = 5_000, warnAtRepeats = 5, stopAtRepeats = 20 } = spec.limits ?? {};
  const limits = { maxTurns, warnAtRepeats, stopAtRepeats };
  for (const [name, value] of Object.entries(limits)) checkCount(`limits.${name}`, value, 1);

  const models = new Map<string, BaseChatModel>();
  const blueprint: Blueprint = {
    name: spec.name ?? "agent",
    spec,
    model: async (source = spec.model) => {
      if (typeof source !== "string") return source;
      if (!spec.loadModel) throw new KeelsonError("INVALID_OPTION", `Pass a chat model in place of "${source}".`);
      if (!models.has(source)) models.set(source, await spec.loadModel(source));
      return models.get(source) as BaseChatModel;
    },
    middleware,
    limits,
    systemMessage: systemMessageOf(spec.systemPrompt ?? "", middleware),
    tools: indexTools([...(spec.tools ?? []), ...middleware.flatMap(({ tools = [] }) => tools)]),
    fields: collectFields([
      ["the agent", spec.stateSchema],
      ...middleware.map(({ name, stateSchema }) => [name, stateSchema] as const),
    ]),
    contextSchemas: [spec.contextSchema, ...middleware.map(({ contextSchema }) => contextSchema)].filter(Boolean),
    provided: <T>(service: Service<T>): T[] =>
      middleware.flatMap(({ provides = [] }) =>
        provides.filter(([key]) => key === service).map(([, value]) => value as T),
      ),
  };
  for (const each of middleware) each.validate?.(blueprint);
  return blueprint;
}
