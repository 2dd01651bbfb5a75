import type { Context, Hono } from "hono";
import { KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type Caller, describeIssues } from "../options.ts";
import type { Service } from "../service.ts";
import { toJson } from "../wire/plain.ts";
import { name } from "../wire/requests.ts";

export interface Env {
  Variables: { caller: Caller | undefined };
}

/** One request, as a route gets it. */
export interface Call<Body = unknown, Query = unknown> {
  http: Context<Env>;
  service: Service;
  /** Undefined unless an `authenticate` hook names callers. */
  caller: Caller | undefined;
  body: Body;
  query: Query;
  param(key: string): string;
  /** Aborts when the server has drained, and ends every reply that is still open. */
  closed: AbortSignal;
}

export interface Route<Body = never, Query = never> {
  /** A method and a path, as in `GET /threads/:thread_id`. */
  on: string;
  summary: string;
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query> & { shape: Record<string, z.ZodType> };
  /** The JSON of a 200, another media type, or a status that has no body. */
  returns: z.ZodType | "text/event-stream" | "application/octet-stream" | 202 | 204;
  handle(call: Call<Body, Query>): unknown;
}

export type AnyRoute = Route<unknown, unknown>;

/** Lets `handle` take its types from the schemas. */
export function route<Body, Query>(definition: Route<Body, Query>): AnyRoute {
  return definition as AnyRoute;
}

const DEEPEST = 100;

export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new KeelsonError("INVALID_REQUEST", describeIssues(error));
  return data;
}

/** The request's `Idempotency-Key` header. */
export function keyOf({ http }: Call): string | undefined {
  const header = "Idempotency-Key";
  return parse(z.object({ [header]: name.optional() }), { [header]: http.req.header(header) })[header];
}

function isTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((each) => isTooDeep(each, room - 1));
}

/** Hono's own limit copies the request, which fails unless the process's global `Request` is replaced. */
async function textOf(http: Context, mostBytes: number): Promise<string> {
  const check = (bytes: number): void => {
    if (bytes <= mostBytes) return;
    const text = `A request may have ${mostBytes} bytes. Send less at once, or raise limits.bodyBytes.`;
    throw new KeelsonError("BODY_TOO_LARGE", text);
  };
  const declared = http.req.header("content-length");
  check(Number(declared ?? 0));
  if (declared !== undefined) return http.req.text();
  let bytes = 0;
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      check(bytes);
      controller.enqueue(chunk);
    },
  });
  return new Response(http.req.raw.body?.pipeThrough(counter, { preventCancel: true })).text();
}

async function bodyOf(http: Context, { limits }: Service): Promise<unknown> {
  const text = await textOf(http, limits.bodyBytes);
  let body: unknown;
  try {
    body = JSON.parse(text.trim() || "{}");
  } catch (cause) {
    throw new KeelsonError("INVALID_JSON", "The body is not valid JSON. Send a JSON object in UTF-8.", { cause });
  }
  if (isTooDeep(body, DEEPEST))
    throw new KeelsonError("INVALID_REQUEST", `The body nests more than ${DEEPEST} levels deep.`);
  return body;
}

function queryOf(http: Context): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(http.req.queries()).map(([key, all]) => [key, all.length === 1 ? all[0] : all]),
  );
}

export function addRoutes(
  app: Hono<Env>,
  routes: readonly AnyRoute[],
  opening: Promise<Service>,
  closed: AbortSignal,
): void {
  for (const { on, body, query, returns, handle } of routes) {
    const [method = "", path = ""] = on.split(" ");
    app.on(method, path, async (http) => {
      const service = await opening;
      const reply = await handle({
        http,
        closed,
        service,
        caller: http.get("caller"),
        body: body && parse(body, await bodyOf(http, service)),
        query: query && parse(query, queryOf(http)),
        param: (key) => parse(z.object({ [key]: name }), http.req.param())[key] as string,
      });
      if (reply instanceof Response) return reply;
      if (typeof returns === "number") return http.body(null, returns);
      return http.body(toJson(reply), 200, { "Content-Type": "application/json" });
    });
  }
}
