/**
 * Tools from MCP servers.
 * @module
 */
export * from "../packages/integrations/src/mcp/index.ts";
