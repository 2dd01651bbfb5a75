export { createDeepAgent } from "./create-deep-agent.ts";
export { createPlanAgent, type PlanAgentOptions } from "./create-plan-agent.ts";
export type { DeepAgent } from "./deep-agent.ts";
export type { AgentEvent, RunConfig } from "./events.ts";
export type { DeepAgentOptions } from "./options.ts";
