export type { RetryOptions } from "./backoff.ts";
export { modelFallbackMiddleware } from "./model-fallback.ts";
export { modelRetryMiddleware } from "./model-retry.ts";
export { type ToolRetryOptions, toolRetryMiddleware } from "./tool-retry.ts";
