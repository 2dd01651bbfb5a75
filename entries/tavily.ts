/**
 * Web search through Tavily.
 * @module
 */
export * from "../packages/integrations/src/tavily/index.ts";
