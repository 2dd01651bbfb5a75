import { checkCount, KeelsonError } from "@keelson/common";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { SystemMessage } from "@langchain/core/messages";
import { checkMiddleware } from "../contract/create-middleware.ts";
import { naming } from "../contract/hook-errors.ts";
import type { AgentInfo, AgentSpec, AnyMiddleware, Limits, Middleware, Service, Tool } from "../contract/middleware.ts";
import { collectFields, type Fields } from "../state/fields.ts";
import { toolName } from "../tools/traits.ts";
import { textOf } from "../transcript/messages.ts";

/** An agent's spec, checked and indexed. It holds nothing about any thread. */
export interface AssembledAgent extends AgentInfo {
  systemMessage: SystemMessage;
  fields: Fields;
  contextSchemas: readonly unknown[];
  limits: Required<Limits>;
}

function indexTools(tools: readonly Tool[]): Map<string, Tool> {
  const byName = new Map<string, Tool>();
  for (const tool of tools) {
    const name = toolName(tool ?? {});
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

function providedBy<T>(middleware: readonly Middleware[], service: Service<T>, parent: AgentInfo | undefined): T[] {
  if (service.inherit && parent) {
    const own = middleware.filter((each) => !parent.middleware.includes(each));
    return [...parent.provided(service), ...providedBy(own, service, undefined)];
  }
  return middleware.flatMap(({ provides = [] }) =>
    provides.flatMap(([key, value]) => (key === service ? [value as T] : [])),
  );
}

export function assemble(spec: AgentSpec): AssembledAgent {
  const middleware = (spec.middleware ?? []).map(checkMiddleware);
  const twice = middleware.find(({ name }, index) => middleware.findIndex((each) => each.name === name) < index);
  if (twice) throw new KeelsonError("INVALID_MIDDLEWARE", `Two middleware are named "${twice.name}". Rename one.`);
  const { maxTurns = 5_000, warnAtRepeats = 5, stopAtRepeats = 20 } = spec.limits ?? {};
  const limits = { maxTurns, warnAtRepeats, stopAtRepeats };
  for (const [name, value] of Object.entries(limits)) checkCount(`limits.${name}`, value, 1);

  const models = new Map<string, BaseChatModel>();
  const tools = indexTools([...(spec.tools ?? []), ...middleware.flatMap(({ tools = [] }) => tools)]);
  // A tool declares state and context as a middleware does.
  const declaring: AnyMiddleware[] = [{ ...spec, name: "the agent" }, ...middleware, ...tools.values()];
  const agent: AssembledAgent = {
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
    tools,
    fields: collectFields(declaring.map(({ name, stateSchema }) => [name, stateSchema] as const)),
    contextSchemas: declaring.map(({ contextSchema }) => contextSchema).filter(Boolean),
    provided: (service) => providedBy(middleware, service, spec.parent),
  };
  for (const each of middleware) {
    try {
      each.validate?.(agent);
    } catch (error) {
      throw naming(`${each.name}.validate`, error);
    }
  }
  return agent;
}
