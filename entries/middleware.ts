/**
 * The `Agent` class, and helpers for authors of middleware.
 * @module
 */
// With the names in `keelson`, these are all that the built-in middleware take from the engine.
export {
  Agent,
  argumentProblem,
  coerceArguments,
  describeError,
  endingOf,
  failureOf,
  incremental,
  isFromUser,
  isIdempotent,
  lastTurn,
  modelName,
  pairCalls,
  reminder,
  toolName,
  withFields,
} from "../packages/engine/src/index.ts";
