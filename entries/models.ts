export * from "../packages/integrations/src/models/index.ts";
