import { z } from "zod/v4";
import { failure } from "../wire/replies.ts";
import type { AnyRoute } from "./router.ts";

function schemaOf(type: z.ZodType): object {
  const { $schema: _, ...schema } = z.toJSONSchema(type, { io: "input", unrepresentable: "any" });
  return schema;
}

const json = (type: z.ZodType): object => ({ "application/json": { schema: schemaOf(type) } });

function operationOf({ on, summary, body, query, returns }: AnyRoute): object {
  const inPath = [...on.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries(query?.shape ?? {}).map(([name, type]) => ({
    name,
    in: "query",
    required: !type.safeParse(undefined).success,
    schema: schemaOf(type),
  }));
  const success =
    typeof returns === "number"
      ? { [returns]: { description: "Done" } }
      : { 200: { description: "Done", content: typeof returns === "string" ? { [returns]: {} } : json(returns) } };
  return {
    operationId: on.toLowerCase().replace(/\W+/g, "_"),
    summary,
    parameters: [...inPath, ...inQuery],
    ...(body && { requestBody: { content: json(body) } }),
    responses: { ...success, default: { $ref: "#/components/responses/Error" } },
  };
}

/** The OpenAPI document, from the same schemas that check requests. */
export function openApiOf(routes: readonly AnyRoute[], version: string): object {
  const health = {
    summary: "Report health",
    security: [],
    responses: { 200: { description: "Healthy" }, 503: { description: "Draining, or cut off from its storage" } },
  };
  const paths: Record<string, Record<string, object>> = { "/ok": { get: { operationId: "get_ok", ...health } } };
  for (const route of routes) {
    const [method = "", path = ""] = route.on.replace(/:(\w+)/g, "{$1}").split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Keelson", version },
    security: [{ apiKey: [] }, { bearer: [] }],
    paths,
    components: {
      securitySchemes: {
        apiKey: { type: "apiKey", in: "header", name: "x-api-key" },
        bearer: { type: "http", scheme: "bearer" },
      },
      responses: { Error: { description: "A refusal or a failure", content: json(failure) } },
    },
  };
}
