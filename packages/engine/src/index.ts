export { Agent } from "./agent.ts";
export type * from "./agent-types.ts";
export type { AgentSpec, Limits, ModelSource } from "./blueprint.ts";
export { checkCount, checkOptions, KeelsonError, messageOf, suggest } from "./errors.ts";
export type * from "./events.ts";
export { modelName } from "./graph/call-model.ts";
export type * from "./middleware.ts";
export { createMiddleware } from "./middleware.ts";
export { CHANNEL, pausesOf } from "./run/head.ts";
export type { SubagentOutcome } from "./run/subagent.ts";
export { type Lease, type LeaseOptions, type Leasing, threadBusy } from "./run/thread-lock.ts";
export type * from "./runtime.ts";
export { isRecord, type JsonSchema, parseJson, type StandardSchema, validate } from "./schema.ts";
export { replaceByName } from "./stack.ts";
export { RARE_SNAPSHOTS } from "./state/fields.ts";
export { reduceMessages } from "./state/messages.ts";
export type * from "./state/types.ts";
export { addUsage, noUsage, type Tokens, type Usage } from "./state/usage.ts";
export type { Draft } from "./state/writes.ts";
export { argumentProblem, coerceArguments, jsonSchemaOf } from "./tools/arguments.ts";
export { createTool, type ToolDefinition } from "./tools/create-tool.ts";
export { describeError, type Failure, failureOf, toolError, toolResult } from "./tools/failure.ts";
export { isIdempotent, nameOf, type ToolTraits, withTraits } from "./tools/traits.ts";
export { incremental } from "./transcript/incremental.ts";
export {
  callsOf,
  isFromUser,
  isResult,
  lastTurn,
  leadingSystem,
  newCallId,
  reminder,
  textOf,
  withFields,
} from "./transcript/messages.ts";
export { pairCalls } from "./transcript/repair.ts";
