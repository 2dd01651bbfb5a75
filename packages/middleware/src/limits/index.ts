import {
  type AgentInfo,
  checkCount,
  checkOptions,
  createMiddleware,
  KeelsonError,
  type Middleware,
  type Runtime,
  type State,
  toolError,
  type Usage,
} from "@keelson/engine";
import { Command } from "@langchain/langgraph";
import { checkToolNames } from "../shared/index.ts";
import { isAnswerTool } from "../structured-response/index.ts";

interface CallLimits {
  /** Calls for one input, across its pauses and resumes. */
  runLimit?: number;
  /** Calls over the life of the thread. */
  threadLimit?: number;
}

export interface ModelCallLimitOptions extends CallLimits {
  /** `"end"` (the default) ends the run with a `stopReason`; `"error"` throws `CALL_LIMIT`. */
  exitBehavior?: "end" | "error";
}

export interface ToolCallLimitOptions extends CallLimits {
  /** Counts this tool alone. */
  toolName?: string;
  /** `"continue"` (the default) refuses the call and lets the model go on. */
  exitBehavior?: "continue" | "end" | "error";
}

interface Budget {
  /** Notes an agent that holds the limit. A subagent whose parent does not has a budget of its own for each task. */
  join(agent: AgentInfo): void;
  /** Takes one call, or else says which limit is spent. */
  take(call: { state: State; runtime: Runtime }): string | undefined;
}

function createBudget(
  owner: string,
  limits: CallLimits & { exitBehavior?: string },
  exits: readonly string[],
  count: (usage: Usage) => number,
): Budget {
  const { runLimit = Infinity, threadLimit = Infinity, exitBehavior } = limits;
  checkCount("runLimit", runLimit);
  checkCount("threadLimit", threadLimit);
  if (limits.runLimit === undefined && limits.threadLimit === undefined) {
    throw new KeelsonError("INVALID_OPTION", `${owner} needs a runLimit, a threadLimit or both.`);
  }
  if (exitBehavior && !exits.includes(exitBehavior)) {
    throw new KeelsonError("INVALID_OPTION", `The exitBehavior of ${owner} must be one of: ${exits.join(", ")}.`);
  }
  const holders = new WeakSet<AgentInfo>();
  return {
    join: (agent) => holders.add(agent),
    take({ state, runtime }) {
      const { parent } = runtime.agent.spec;
      const alone = parent !== undefined && !holders.has(parent);
      const usage = alone ? { run: state.usage, thread: state.usage } : runtime.usage();
      // Usage shows a call only after it starts, so parallel calls also reserve theirs here.
      const reserved = runtime.shared(holders, () => new Map<string, { run: number; thread: number }>());
      const account = alone ? taskNamespace(runtime) : "";
      const run = Math.max(reserved.get(account)?.run ?? 0, count(usage.run));
      const thread = Math.max(reserved.get(account)?.thread ?? 0, count(usage.thread));
      if (run >= runLimit) return `${runLimit} for this run`;
      if (thread >= threadLimit) return `${threadLimit} for this thread`;
      reserved.set(account, { run: run + 1, thread: thread + 1 });
      return undefined;
    },
  };
}

/** The checkpoint namespace of the subagent that a node belongs to. */
function taskNamespace({ configurable }: Runtime): string {
  return String(configurable.checkpoint_ns).replace(/\|[^|]*$/, "");
}

/** Caps model turns. Subagents draw on the same budget. */
export function modelCallLimitMiddleware(options: ModelCallLimitOptions): Middleware {
  const owner = "modelCallLimitMiddleware";
  checkOptions(owner, options, ["runLimit", "threadLimit", "exitBehavior"]);
  const budget = createBudget(owner, options, ["end", "error"], (usage) => usage.modelCalls);
  return createMiddleware({
    name: "ModelCallLimitMiddleware",
    role: "guard",
    validate: budget.join,
    wrapModelCall(request, handler) {
      const spent = budget.take(request);
      if (!spent) return handler(request);
      if (options.exitBehavior !== "error") return new Command({ update: { stopReason: "model_call_limit" } });
      return request.runtime.abort(new KeelsonError("CALL_LIMIT", `The limit on model calls, ${spent}, is reached.`));
    },
  });
}

/** Caps the calls of one tool, or of all. Subagents and plan steps draw on the same budget. */
export function toolCallLimitMiddleware(options: ToolCallLimitOptions): Middleware {
  const owner = "toolCallLimitMiddleware";
  checkOptions(owner, options, ["toolName", "runLimit", "threadLimit", "exitBehavior"]);
  const { toolName, exitBehavior } = options;
  const counts = (name: string): boolean => toolName === undefined || name === toolName;
  const budget = createBudget(owner, options, ["continue", "end", "error"], ({ toolCalls }) =>
    Object.entries(toolCalls).reduce((sum, [name, calls]) => sum + (counts(name) ? calls : 0), 0),
  );
  return createMiddleware({
    name: toolName ? `ToolCallLimitMiddleware[${toolName}]` : "ToolCallLimitMiddleware",
    role: "guard",
    validate(agent) {
      checkToolNames(agent, owner, toolName ? [toolName] : []);
      budget.join(agent);
    },
    wrapToolCall(request, handler) {
      const { toolCall, tool, runtime } = request;
      const spent = counts(toolCall.name) && !isAnswerTool(tool) && budget.take(request);
      if (!spent) return handler(request);
      const text = `The limit on ${toolName ?? "tool"} calls, ${spent}, is reached.`;
      if (exitBehavior === "error") return runtime.abort(new KeelsonError("CALL_LIMIT", text));
      const refusal = toolError(toolCall, `${text} This call did not run. Answer with what you have.`, "refused");
      return exitBehavior === "end"
        ? new Command({ update: { messages: [refusal], stopReason: "tool_call_limit" } })
        : refusal;
    },
  });
}
