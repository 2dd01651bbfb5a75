export { type McpLoginOptions, mcpLogin, mcpLogout } from "./login.ts";
export { type McpOptions, type McpTools, mcpTools } from "./mcp-tools.ts";
export type { McpServerConfig } from "./server-config.ts";
