import { isRecord } from "@keelson/common";
import type { BaseStore, Item } from "@langchain/langgraph";
import { KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, parse, route } from "../http/router.ts";
import { storeFor } from "../runs/owned-store.ts";
import { agentOf } from "../service.ts";
import { fields } from "../wire/replies.ts";
import { name, page, unsupported } from "../wire/requests.ts";

const label = name.regex(/^[^.]*$/, "Expected no period");
const labels = z.array(label).max(100);
const key = z.string().min(1).max(4_096);
const address = z.object({ namespace: labels.min(1), key });
const item = z.object({ ...address.shape, value: fields, created_at: z.string(), updated_at: z.string() });

const hasLists = (condition: unknown): boolean =>
  !isRecord(condition) || ["$in", "$nin"].every((each) => !(each in condition) || Array.isArray(condition[each]));
const conditions = z.record(z.string(), z.unknown().refine(hasLists, "Expected a list after $in or $nin"));

/** The default assistant's store, as the caller's runs see it. */
function storeOf({ service, caller }: Call): BaseStore {
  const [first = ""] = service.agents.keys();
  return storeFor(service.agents.get("agent") ?? agentOf(service, first), caller?.owner) as BaseStore;
}

function describe({ createdAt, updatedAt, ...rest }: Item): object {
  return { ...rest, created_at: createdAt, updated_at: updatedAt };
}

export const storeRoutes: AnyRoute[] = [
  route({
    on: "PUT /store/items",
    summary: "Store an item, in place of any with its namespace and key",
    body: address.extend({
      value: fields,
      index: z.union([z.literal(false), z.array(z.string())]).nullish(),
      ttl: unsupported("expiry of items"),
    }),
    returns: 204,
    async handle(call) {
      const { namespace, key, value, index } = call.body;
      if (namespace[0] === "langgraph")
        throw new KeelsonError("INVALID_REQUEST", 'LangGraph keeps the namespace "langgraph" for itself. Use another.');
      await storeOf(call).put(namespace, key, value, index ?? undefined);
    },
  }),
  route({
    on: "GET /store/items",
    summary: "Get an item, or null. Periods join the labels of its namespace",
    query: z.object({ namespace: z.string(), key }),
    returns: item.nullable(),
    async handle(call) {
      const { namespace, key } = parse(address, { ...call.query, namespace: call.query.namespace.split(".") });
      const found = await storeOf(call).get(namespace, key);
      return found && describe(found);
    },
  }),
  route({
    on: "DELETE /store/items",
    summary: "Delete an item",
    body: address,
    returns: 204,
    handle: (call) => storeOf(call).delete(call.body.namespace, call.body.key),
  }),
  route({
    on: "POST /store/items/search",
    summary: "List the items under a namespace",
    body: z.object({
      namespace_prefix: labels.default([]),
      filter: conditions.nullish(),
      query: z.string().nullish(),
      ...page,
    }),
    returns: z.object({ items: z.array(item) }),
    async handle(call) {
      const { namespace_prefix, filter, query, limit, offset } = call.body;
      const options = { filter: filter ?? undefined, query: query ?? undefined, limit, offset };
      return { items: (await storeOf(call).search(namespace_prefix, options)).map(describe) };
    },
  }),
  route({
    on: "POST /store/namespaces",
    summary: "List namespaces",
    body: z.object({
      prefix: labels.nullish(),
      suffix: labels.nullish(),
      max_depth: z.int().min(1).nullish(),
      ...page,
    }),
    returns: z.object({ namespaces: z.array(labels) }),
    async handle(call) {
      const { prefix, suffix, max_depth, limit, offset } = call.body;
      const filter = { prefix: prefix ?? undefined, suffix: suffix ?? undefined, maxDepth: max_depth ?? undefined };
      return { namespaces: await storeOf(call).listNamespaces({ ...filter, limit, offset }) };
    },
  }),
];
