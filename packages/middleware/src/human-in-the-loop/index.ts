export { decisionCheck } from "./decision-check.ts";
export type { ActionRequest, ApprovalRequest, Decision, PendingApproval } from "./decisions.ts";
export { approvalsIn } from "./decisions.ts";
export { type HumanInTheLoopOptions, humanInTheLoopMiddleware, isGate, joinGates } from "./gate.ts";
export { askTogether, type Review, reviewCalls } from "./review.ts";
export type { ApprovalRule, InterruptOn } from "./rules.ts";
