export { backOff, backoffDelay } from "./backoff.ts";
export { wordBoundary } from "./cut.ts";
export { LONGEST_TIMER, sleep, startTimer, withDeadline } from "./deadline.ts";
export { checkCount, checkOptions, checkTrailingOptions, KeelsonError, suggest } from "./errors.ts";
export {
  type Awaitable,
  addCounts,
  isRecord,
  messageOf,
  parseJson,
  sameItems,
  sharedStart,
  stringsIn,
} from "./values.ts";
