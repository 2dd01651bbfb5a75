// An agent with the tools of an MCP server, which this example serves on loopback with the official SDK.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { createDeepAgent } from "keelson";
import { mcpTools } from "keelson/mcp";
import { scriptedEndpoint, toolCall } from "keelson/testing";
import { z } from "zod/v4";

function units(): McpServer {
  const server = new McpServer({ name: "units", version: "1.0.0" });
  const config = { description: "Knots in km/h.", inputSchema: z.object({ knots: z.number() }) };
  server.registerTool("speed.convert", config, ({ knots }) => ({
    content: [{ type: "text", text: `${(knots * 1.852).toFixed(1)} km/h` }],
  }));
  return server;
}
const http = createServer(toNodeHandler(createMcpHandler(units))).listen(0, "127.0.0.1");
await once(http, "listening");
process.env.MCP_URL = `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`;
const endpoint = await scriptedEndpoint(
  ({ results }) => results[0] ?? [toolCall("units__speed_convert", { knots: 10 })],
);
Object.assign(process.env, { DEEPSEEK_BASE_URL: endpoint.baseURL, DEEPSEEK_API_KEY: "scripted" });

// #region agent
const mcp = await mcpTools({ mcpServers: { units: { url: process.env.MCP_URL } } });
const agent = createDeepAgent({ model: "deepseek:deepseek-flash", tools: mcp.tools });
const { messages } = await agent.invoke({ messages: "How fast is 10 knots?" }).finally(mcp.close);
console.log(messages.at(-1)?.text);
// #endregion

await endpoint.close();
assert.equal(messages.at(-1)?.text, "18.5 km/h");
http.close().closeAllConnections();
