/**
 * Takes a thread and its files back to an earlier message.
 * @module
 */
export { type RewindMiddlewareOptions, rewindMiddleware } from "../packages/agent/src/rewind/middleware.ts";
export { type Rewind, type RewindOptions, rewind } from "../packages/agent/src/rewind/rewind.ts";
