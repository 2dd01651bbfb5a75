/**
 * Serves agents over HTTP.
 * @module
 */
export * from "../apps/server/src/index.ts";
