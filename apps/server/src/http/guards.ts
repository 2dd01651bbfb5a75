import { createHash, timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { KeelsonError } from "keelson";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Caller, ServerOptions } from "../options.ts";
import type { Env } from "./router.ts";

export function isLoopback(host: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith("127."));
}

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/**
 * Keeps web pages from driving the agent: a page on another origin gives itself away by its Origin header,
 * and one that has pointed its own name at this machine by its Host header.
 */
export function siteGuard(
  { allowedHosts = [], allowedOrigins = [] }: ServerOptions,
  acceptsAnyHost: () => boolean,
): MiddlewareHandler[] {
  const hosts = allowedHosts.map((host) => new URL(`http://${host}`).hostname);
  const origins = allowedOrigins.map((origin) => new URL(origin).origin);
  const check: MiddlewareHandler = (http, next) => {
    const own = urlOf(`http://${http.req.header("host") ?? new URL(http.req.url).host}`);
    if (!own || !(isLoopback(own.hostname) || hosts.includes(own.hostname) || acceptsAnyHost())) {
      throw new KeelsonError(
        "FORBIDDEN_HOST",
        "This server does not answer to that host name. Add it to allowedHosts, or with --allow-host.",
      );
    }
    const origin = http.req.header("origin");
    if (origin !== undefined && urlOf(origin)?.host !== own.host && !origins.includes(origin)) {
      throw new KeelsonError(
        "FORBIDDEN_ORIGIN",
        "Pages of that origin may not call this server. Add it to allowedOrigins, or with --allow-origin.",
      );
    }
    return next();
  };
  const exposeHeaders = [
    "Content-Location",
    "Location",
    "Content-Disposition",
    "Retry-After",
    "X-Pagination-Total",
    "X-Truncated",
  ];
  return origins.length > 0
    ? [check, cors({ origin: origins, exposeHeaders, credentials: true, maxAge: 600 })]
    : [check];
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

function hasKey(http: Context, key: string): boolean {
  const offered = [http.req.header("x-api-key"), /^bearer +(.+)$/i.exec(http.req.header("authorization") ?? "")?.[1]];
  return offered.some((each) => each !== undefined && timingSafeEqual(digest(each), digest(key)));
}

/** Checks the key and asks the hook who is calling, within a rate for each owner or else each address. */
export function callerGuard(
  apiKey: string | undefined,
  { authenticate }: ServerOptions,
  perMinute: number,
): MiddlewareHandler<Env> {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });

  const identify = async (http: Context): Promise<Caller | undefined | false> => {
    if (apiKey && !hasKey(http, apiKey)) return false;
    if (!authenticate) return undefined;
    const named = await authenticate(http.req.raw);
    const caller = typeof named === "string" ? { owner: named } : named;
    return caller && typeof caller.owner === "string" && caller.owner !== "" ? caller : false;
  };

  return async (http, next) => {
    const caller = await identify(http);
    const address = (http.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress;
    // Refused requests are counted apart, or a stranger behind the same proxy could use up a client's allowance.
    const account = caller ? `owner ${caller.owner}` : `${caller === false ? "refused" : "address"} ${address}`;
    await limiter.consume(account).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1_000);
      http.header("Retry-After", String(seconds));
      throw new KeelsonError("RATE_LIMITED", `The limit is ${perMinute} requests a minute. Try again in ${seconds} s.`);
    });
    if (caller === false) {
      const lacksKey = apiKey && !hasKey(http, apiKey);
      http.header("WWW-Authenticate", "Bearer");
      http.header("X-Needs", lacksKey ? "key" : "token");
      throw new KeelsonError(
        "UNAUTHORIZED",
        lacksKey
          ? "Send the server's key as x-api-key, or as a bearer token."
          : "This request has no valid credentials.",
      );
    }
    http.set("caller", caller);
    await next();
  };
}
