export { KeelsonError } from "@keelson/common";
export { Agent } from "./agent.ts";
export type * from "./contract/agent-types.ts";
export { createMiddleware } from "./contract/create-middleware.ts";
export type * from "./contract/events.ts";
export type * from "./contract/middleware.ts";
export type * from "./contract/requests.ts";
export type { JsonSchema, StandardSchema } from "./contract/schema.ts";
export type * from "./contract/state.ts";
export { BlockWriter } from "./graph/block-events.ts";
export { modelName } from "./graph/call-model.ts";
export { MODEL_NODE } from "./graph/route.ts";
export { hasReducer, schemasOf } from "./graph/schemas.ts";
export { MARK, withoutMarks } from "./langgraph/marks.ts";
export { acceptedInput, CHANNEL, isStateChannel, pausesOf, schedulesWork } from "./langgraph/pending-writes.ts";
export { storedForm } from "./langgraph/stored-form.ts";
export { rootCheckpointId, withTaskState } from "./langgraph/task-config.ts";
export { overwriteIn } from "./langgraph/updates.ts";
export { type Episode, episodesOf, type PastCall, type PastRequest, PLAYER, type Player } from "./record/history.ts";
export { CARRIED, type Page } from "./record/notes.ts";
export { wordsOf } from "./record/rebuild.ts";
export { replyFrom } from "./record/reply.ts";
export { applySplice, type Splice, spliceBetween } from "./record/splice.ts";
export { walkThread } from "./record/walk.ts";
export { checkMessageCount } from "./run/input.ts";
export { keepingUsage } from "./run/keep-usage.ts";
export type { SubagentOutcome } from "./run/subagent.ts";
export { noUsage, usageOf } from "./state/usage.ts";
export { steeringMessage } from "./thread/inbox.ts";
export type { InboxEntry, InboxStore } from "./thread/inbox-store.ts";
export { journalTaskId } from "./thread/journal.ts";
export { type Lease, type LeaseOptions, type Leasing, threadBusy } from "./thread/lock.ts";
export type { Replay, Sifting } from "./thread/replay.ts";
export { argumentProblem, coerceArguments, jsonSchemaOf } from "./tools/arguments.ts";
export { createTool } from "./tools/create-tool.ts";
export { describeError, type Failure, failureOf, toolError, toolResult } from "./tools/failure.ts";
export { isIdempotent, toolName, withTraits } from "./tools/traits.ts";
export { endingOf } from "./transcript/ending.ts";
export { incremental } from "./transcript/incremental.ts";
export {
  callsOf,
  isFromUser,
  isResult,
  lastTurn,
  newCallId,
  reasoningOf,
  reminder,
  textOf,
  withFields,
} from "./transcript/messages.ts";
export { reduceMessages } from "./transcript/reducer.ts";
export { pairCalls } from "./transcript/repair.ts";
