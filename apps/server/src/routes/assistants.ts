import { schemasOf } from "@keelson/engine";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { DeepAgent } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, route } from "../http/router.ts";
import type { ServerOptions } from "../options.ts";
import { READ_ONLY } from "../runs/request.ts";
import { agentOf } from "../service.ts";
import * as replies from "../wire/replies.ts";
import { page } from "../wire/requests.ts";

const filter = z.object({ graph_id: z.string().nullish(), name: z.string().nullish() });

async function modelOf(agent: DeepAgent): Promise<{ model: string | null; context_window: number | null }> {
  const { model: source, contextWindow } = agent.spec;
  // A model that cannot be loaded, as without its key, fails its runs and says why there.
  const model: (BaseChatModel & { model?: string; modelName?: string }) | undefined = await agent.info
    .model()
    .catch(() => undefined);
  return {
    model: model?.model ?? model?.modelName ?? (typeof source === "string" ? source : (model?.getName() ?? null)),
    context_window: contextWindow ?? model?.profile?.maxInputTokens ?? null,
  };
}

/** An assistant is an agent that the server was given. Clients cannot add or change one. */
export function assistantRoutes({ prices = {} }: ServerOptions, version: string): AnyRoute[] {
  const created_at = new Date().toISOString();
  const describe = (id: string, agent: DeepAgent): z.infer<typeof replies.assistant> => ({
    assistant_id: id,
    graph_id: id,
    name: agent.spec.name ?? id,
    version: 1,
    config: {},
    context: {},
    metadata: {},
    created_at,
    updated_at: created_at,
  });
  const matching = ({ service, body }: Call<z.infer<typeof filter>>): unknown[] =>
    [...service.agents]
      .map(([id, agent]) => describe(id, agent))
      .filter(
        ({ graph_id, name }) =>
          graph_id === (body.graph_id ?? graph_id) && name.toLowerCase().includes(body.name?.toLowerCase() ?? ""),
      );
  const named = ({ service, param }: Call): DeepAgent => agentOf(service, param("assistant_id"));

  return [
    route({
      on: "GET /info",
      summary: "Describe the server and the models of its assistants",
      returns: replies.info,
      async handle({ service }) {
        const assistants = [...service.agents].map(async ([id, agent]) => ({
          assistant_id: id,
          name: agent.spec.name ?? id,
          ...(await modelOf(agent)),
          prices: prices[id] ?? null,
        }));
        return { version, assistants: await Promise.all(assistants) };
      },
    }),
    route({
      on: "POST /assistants/search",
      summary: "List assistants",
      body: filter.extend(page),
      returns: z.array(replies.assistant),
      handle: (call) => matching(call).slice(call.body.offset, call.body.offset + call.body.limit),
    }),
    route({
      on: "POST /assistants/count",
      summary: "Count assistants",
      body: filter,
      returns: z.int(),
      handle: (call) => matching(call).length,
    }),
    route({
      on: "GET /assistants/:assistant_id",
      summary: "Get an assistant",
      returns: replies.assistant,
      handle: (call) => describe(call.param("assistant_id"), named(call)),
    }),
    route({
      on: "GET /assistants/:assistant_id/graph",
      summary: "Get the nodes and edges of an assistant's graph",
      returns: z.object({ nodes: z.array(replies.fields), edges: z.array(replies.fields) }),
      async handle(call) {
        const { nodes, edges } = await named(call).getGraphAsync();
        return { nodes: Object.keys(nodes).map((id) => ({ id, type: "runnable", data: { name: id } })), edges };
      },
    }),
    route({
      on: "GET /assistants/:assistant_id/schemas",
      summary: "Get the JSON Schemas of an assistant's input, state and context",
      returns: replies.fields,
      handle(call) {
        const { state, context } = schemasOf(named(call).info);
        const input = Object.fromEntries(Object.entries(state).filter(([key]) => !READ_ONLY.includes(key)));
        const object = (properties: object): object => ({ type: "object", properties });
        return {
          graph_id: call.param("assistant_id"),
          input_schema: object(input),
          output_schema: object(state),
          state_schema: object(state),
          config_schema: object({}),
          context_schema: object(context),
        };
      },
    }),
    route({
      on: "GET /assistants/:assistant_id/subgraphs",
      summary: "List subgraphs. There are none, since subagents run inside tool calls",
      returns: replies.fields,
      handle: (call) => named(call) && {},
    }),
  ];
}
