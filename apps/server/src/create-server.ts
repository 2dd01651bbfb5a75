import { once, setMaxListeners } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { Hono, type MiddlewareHandler } from "hono";
import { KeelsonError } from "keelson";
import manifest from "../../../package.json" with { type: "json" };
import { CONCURRENCY, DRAIN_MS } from "./create-worker.ts";
import { errorReply } from "./http/errors.ts";
import { callerGuard, isLoopback, siteGuard } from "./http/guards.ts";
import { openApiOf } from "./http/openapi.ts";
import { addRoutes, type Env } from "./http/router.ts";
import { addStudio } from "./http/studio.ts";
import { createLog, type Log } from "./log.ts";
import { checkOptions, limitsOf, type ServerOptions, serverOptionsSchema } from "./options.ts";
import { protocolRoutes } from "./protocols/routes.ts";
import { assistantRoutes } from "./routes/assistants.ts";
import { fileRoutes } from "./routes/files.ts";
import { requestRoutes } from "./routes/requests.ts";
import { rewindRoutes } from "./routes/rewind.ts";
import { runRoutes } from "./routes/runs.ts";
import { sourceRoutes } from "./routes/sources.ts";
import { stateRoutes } from "./routes/state.ts";
import { storeRoutes } from "./routes/store.ts";
import { subagentRoutes } from "./routes/subagents.ts";
import { threadRoutes } from "./routes/threads.ts";
import { viewRoutes } from "./routes/view.ts";
import { Worker } from "./runs/worker.ts";
import { openService, shuttingDown } from "./service.ts";

/** Where a server listens. */
export interface ListenOptions {
  /** Default 2024. With 0, any port that is free. */
  port?: number | undefined;
  /** Default `"127.0.0.1"`. Beyond loopback, the server needs `apiKey` or `authenticate`. */
  host?: string | undefined;
}

/** A Hono app. Mount it in your own, or let it listen. */
export type KeelsonServer = Hono & {
  /** Starts to accept requests, and resolves to the address that it listens on. */
  listen(options?: ListenOptions): Promise<{ url: string; port: number }>;
  /** Accepts no more work, lets runs finish for `drainMs`, and leaves the rest queued for the next start. */
  close(): Promise<void>;
};

/** How long the last replies have to reach their readers. */
const LINGER_MS = 1_000;

function requestLog(log: Log): MiddlewareHandler<Env> {
  return async (http, next) => {
    const startedAt = performance.now();
    http.header("X-Content-Type-Options", "nosniff");
    http.header("Cache-Control", "no-store");
    await next();
    const { method, path } = http.req;
    const duration_ms = Math.round(performance.now() - startedAt);
    log("info", "request", { method, path, status: http.res.status, owner: http.get("caller")?.owner, duration_ms });
  };
}

/** Serves agents to the LangGraph SDK. It starts at once on the runs that an earlier process left unfinished. */
export function createServer(options: ServerOptions): KeelsonServer {
  checkOptions("createServer", serverOptionsSchema, options);
  const { redis, concurrency = redis ? 0 : CONCURRENCY, drainMs = DRAIN_MS } = options;
  if (concurrency === 0 && !redis)
    throw new KeelsonError("INVALID_OPTION", "Without `redis`, concurrency must be at least 1.");
  const apiKey = (options.apiKey ?? process.env.KEELSON_API_KEY)?.trim() || undefined;
  const isGuarded = Boolean(apiKey || options.authenticate);
  const [log, limits] = [createLog(options.log), limitsOf(options)];

  const opening = openService(options);
  const working = opening.then((service) => (concurrency > 0 ? new Worker(service, concurrency) : undefined));
  // Each request and `listen` report a failure to open.
  working.catch(() => {});
  const shutdown = shuttingDown();
  const closed = new AbortController();
  setMaxListeners(0, closed.signal);
  const listeners: Server[] = [];
  let isLocal = false;
  let closing: Promise<void> | undefined;

  const app = new Hono<Env>();
  app.onError((error, http) => errorReply(error, http, log));
  app.get("/ok", async (http) => {
    const check = opening.then(({ checkpointer, broker }) =>
      Promise.all([checkpointer.sql.read("SELECT 1"), broker.check()]),
    );
    const ok = (await check.catch(() => undefined)) !== undefined && !closing;
    return http.json({ ok }, ok ? 200 : 503);
  });
  app.use(requestLog(log), ...siteGuard(options, () => isGuarded && !isLocal && !options.allowedHosts?.length));
  addStudio(app);
  app.use(callerGuard(apiKey, options, limits.requestsPerMinute), (_, next) => {
    closed.signal.throwIfAborted();
    return next();
  });
  const routes = [
    ...assistantRoutes(options, manifest.version),
    ...threadRoutes,
    ...stateRoutes,
    ...runRoutes,
    ...viewRoutes(options),
    ...fileRoutes,
    ...sourceRoutes,
    ...rewindRoutes,
    ...subagentRoutes,
    ...storeRoutes,
    ...protocolRoutes,
    ...requestRoutes,
  ];
  addRoutes(app, routes, opening, closed.signal);
  app.get("/openapi.json", (http) => http.json(openApiOf(routes, manifest.version)));
  app.notFound(({ req }) => {
    throw new KeelsonError("ROUTE_NOT_FOUND", `There is no route ${req.method} ${req.path}. See /openapi.json.`);
  });

  const listen: KeelsonServer["listen"] = async ({ port = 2024, host = "127.0.0.1" } = {}) => {
    if (!isLoopback(host) && !isGuarded) {
      throw new KeelsonError(
        "UNGUARDED_SERVER",
        `Anyone who can reach "${host}" could run the agent. Set KEELSON_API_KEY, or pass an authenticate hook.`,
      );
    }
    await working;
    if (closing) throw shutdown;
    const listener = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server;
    // Longer than a load balancer's usual minute, or it would send requests down connections that are closing.
    listener.keepAliveTimeout = 65_000;
    await once(listener.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
      const problem = cause.code === "EADDRINUSE" ? "Another program has that port" : cause.message;
      throw new KeelsonError("LISTEN_FAILED", `Cannot listen on ${host}, port ${port}. ${problem}. Choose another.`, {
        cause,
      });
    });
    listeners.push(listener);
    isLocal = isLoopback(host);
    const bound = (listener.address() as AddressInfo).port;
    return { url: `http://${host.includes(":") ? `[${host}]` : host}:${bound}`, port: bound };
  };

  const close = async (): Promise<void> => {
    const service = await opening.catch(() => undefined);
    if (service) {
      service.isDraining = true;
      await (await working)?.close(drainMs);
    }
    closed.abort(shutdown);
    await Promise.all(listeners.map(stopListening));
    await service?.close();
  };
  return Object.assign(app as unknown as Hono, { listen, close: () => (closing ??= close()) });
}

async function stopListening(listener: Server): Promise<void> {
  const idle = setInterval(() => listener.closeIdleConnections(), 20);
  const deadline = setTimeout(() => listener.closeAllConnections(), LINGER_MS);
  await once(listener.close(), "close");
  clearInterval(idle);
  clearTimeout(deadline);
}
