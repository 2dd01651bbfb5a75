export { decisionCheck } from "./decision-check.ts";
export type { ActionRequest, ApprovalRequest, Decision, PendingApproval } from "./decisions.ts";
export { agentsNamed, approvalsIn } from "./decisions.ts";
export { type HumanInTheLoopOptions, humanInTheLoopMiddleware, isGate, joinGates } from "./gate.ts";
export { askTogether, EDIT_CHECK, type Review, reviewCalls } from "./review.ts";
export type { ApprovalRule, InterruptOn } from "./rules.ts";
