// A server from the official SDK. Run as a program it serves stdio, in the protocol that its argument names.
import { z } from "zod/v4";

const text = (value) => ({ content: [{ type: "text", text: String(value) }] });

export function withTools(server) {
  const add = (name, run, config = {}) => server.registerTool(name, { description: name, ...config }, run);
  const readOnly = { annotations: { readOnlyHint: true } };
  add("add", ({ a, b }) => text(a + b), { inputSchema: z.object({ a: z.number(), b: z.number() }), ...readOnly });
  add("notes.search", () => text("found"));
  add("tag", ({ tag }) => text(tag), { inputSchema: z.object({ tag: z.string().regex(/^[\w-.]+$/) }) });
  add("pid", () => text(process.pid));
  add("env", () => text(JSON.stringify(process.env)));
  add("refuse", () => ({ ...text("No such note."), isError: true }));
  add("exit", () => process.exit(1));
  add("hang", () => new Promise(() => {}));
  add("peek", () => new Promise(() => {}), readOnly);
  add("data", () => ({ content: [], structuredContent: { total: 3 } }));
  add("counted", () => ({ content: [{ type: "text", text: "Counted." }], structuredContent: { total: 3 } }));
  add("repeated", () => ({ content: [{ type: "text", text: '{ "total": 3 }' }], structuredContent: { total: 3 } }));
  add("coded", () => ({ content: [], structuredContent: { code: "NO_STOCK" }, isError: true }));
  add("picture", () => ({ content: [{ type: "image", data: "aGk=", mimeType: "image/png" }] }));
  add("parts", () => ({
    content: [
      { type: "text", text: "Two notes:" },
      { type: "resource", resource: { uri: "note://1", text: "第一" } },
      { type: "resource_link", uri: "note://2", name: "second" },
    ],
  }));
  return server;
}

export const INFO = { name: "notes", version: "1.0.0" };

if (process.argv[2] === "current") {
  const { McpServer } = await import("@modelcontextprotocol/server");
  const { serveStdio } = await import("@modelcontextprotocol/server/stdio");
  serveStdio(() => withTools(new McpServer(INFO)));
} else if (process.argv[2] === "older") {
  const { McpServer } = await import("@modelcontextprotocol/sdk/server/mcp.js");
  const { StdioServerTransport } = await import("@modelcontextprotocol/sdk/server/stdio.js");
  await withTools(new McpServer(INFO)).connect(new StdioServerTransport());
}
