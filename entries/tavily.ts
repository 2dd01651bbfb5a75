export * from "../packages/integrations/src/tavily/index.ts";
