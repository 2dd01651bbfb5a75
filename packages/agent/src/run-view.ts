import type { Usage } from "@keelson/engine";
import type { Plan, PlanStep } from "@keelson/middleware/plan";
import type { Todo } from "@keelson/middleware/todo-list";
import type { AgentEvent } from "./events.ts";

// This file imports only types, so that a browser can load it.

type EventOf<Type> = Extract<AgentEvent, { type: Type }>;

/** Where one agent stands. What no event has told of yet is undefined. */
export interface AgentView {
  /** The todo list. */
  todos?: Todo[];
  /** The plan, with the latest state of each step. */
  plan?: Plan;
  /** The steps that have changed since the last `plan` event, for a reader that missed that event. */
  steps?: ReadonlyMap<string, PlanStep>;
  /** The tokens in its latest model turn. */
  contextTokens?: number;
  /** Why the model is being asked again, until it answers. */
  retry?: string;
}

/** Where a run stands, with the root agent's view. It keeps no text of replies or results, and so stays small. */
export interface RunView extends AgentView {
  /** Where each subagent stands, by the id of the call that started it. */
  subagents?: ReadonlyMap<string, AgentView>;
  /** The calls under way at every level, by id. */
  calls?: ReadonlyMap<string, EventOf<"tool_start">>;
  /** The thread's totals. */
  usage?: Usage;
  /** The message of each notice, with no repeats. */
  notices?: readonly string[];
  /** The pauses that wait for an answer. */
  approvals?: readonly EventOf<"approval">[];
  /** Set once the run has ended or paused. */
  done?: EventOf<"done">;
}

function agentChange({ plan, steps, retry }: AgentView, event: AgentEvent): AgentView | undefined {
  switch (event.type) {
    case "text":
    case "reasoning":
      return retry === undefined ? undefined : { retry: undefined };
    case "retry":
      return { retry: event.reason };
    case "usage":
      return { retry: undefined, contextTokens: event.contextTokens };
    case "todos":
      return { todos: event.todos };
    case "plan":
      return { plan: event.plan, steps: undefined };
    case "plan_step": {
      const latest = (step: PlanStep): PlanStep => (step.id === event.step.id ? event.step : step);
      const changed = new Map(steps).set(event.step.id, event.step);
      return { plan: plan && { ...plan, steps: plan.steps.map(latest) }, steps: changed };
    }
    default:
      return undefined;
  }
}

function runChange({ calls, notices = [], approvals = [] }: RunView, event: AgentEvent): RunView | undefined {
  switch (event.type) {
    case "tool_start":
      return { calls: new Map(calls).set(event.callId, event) };
    case "tool_end":
      return { calls: new Map([...(calls ?? [])].filter(([id]) => id !== event.callId)) };
    case "usage":
      return { usage: event.usage };
    case "notice":
      return notices.includes(event.message) ? undefined : { notices: [...notices, event.message] };
    case "approval":
      return { approvals: [...approvals, event] };
    case "done":
      return { done: event };
    default:
      return undefined;
  }
}

/**
 * The view after one more event. Start each run from `{}`. The given view is not changed, and what the event does not
 * touch keeps its identity. An event of a middleware's own changes nothing.
 */
export function foldEvent(view: RunView, given: AgentEvent | { type: string; agent: string[] }): RunView {
  const event = given as AgentEvent;
  const callId = event.agent.length > 0 ? (event.parentCallId ?? "") : undefined;
  const agent = callId === undefined ? view : (view.subagents?.get(callId) ?? {});
  const [ofAgent, ofRun] = [agentChange(agent, event), runChange(view, event)];
  if (!ofAgent && !ofRun) return view;
  if (!ofAgent || callId === undefined) return { ...view, ...ofAgent, ...ofRun };
  return { ...view, ...ofRun, subagents: new Map(view.subagents).set(callId, { ...agent, ...ofAgent }) };
}
