export * from "../packages/integrations/src/otel/index.ts";
