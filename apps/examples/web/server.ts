// The server of the guide to web pages. `web.browser.test.ts` runs it, and opens its page.
// #region all
import { readFileSync } from "node:fs";
import { createDeepAgent, createMiddleware } from "keelson";
import { createServer } from "keelson/server";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel } from "keelson/testing";
import { z } from "zod";

const counter = createMiddleware({
  name: "Counter",
  stateSchema: z.object({ turns: z.number().default(0) }),
  events: { thinking: z.object({ turn: z.number() }) },
  beforeModel({ turns }, runtime) {
    runtime.emit({ type: "thinking", turn: turns + 1 });
    return { turns: turns + 1 };
  },
});
const model = scriptedModel(() => "Hello there.");
export const agent = createDeepAgent({ model, middleware: [counter], checkpointer: sqliteCheckpointer("threads.db") });

const html = '<pre></pre><form><input required></form><script type="module" src="page.js"></script>';
const server = createServer({ agents: { agent } });
server.get("/", (http) => http.html(html));
server.get("/page.js", (http) => http.body(readFileSync("page.js"), 200, { "content-type": "text/javascript" }));
console.log((await server.listen({ port: Number(process.env.PORT ?? 2024) })).url);
// #endregion
