export { type TracingOptions, tracingMiddleware } from "./tracing-middleware.ts";
