export * from "../packages/integrations/src/mcp/index.ts";
