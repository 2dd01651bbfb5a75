export { decisionCheck } from "./decision-check.ts";
export type { ApprovalRequest, Decision, PendingApproval } from "./decisions.ts";
export { agentsNamed, approvalsIn } from "./decisions.ts";
export { humanInTheLoopMiddleware, isGate, joinGates } from "./gate.ts";
export { askTogether, EDIT_CHECK, type Review, reviewCalls } from "./review.ts";
export { type InterruptOn, requirePause } from "./rules.ts";
