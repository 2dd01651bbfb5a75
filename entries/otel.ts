/**
 * Tracing with OpenTelemetry.
 * @module
 */
export * from "../packages/integrations/src/otel/index.ts";
