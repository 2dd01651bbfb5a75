import {
  checkCount,
  checkOptions,
  createMiddleware,
  KeelsonError,
  type Middleware,
  type Runtime,
  toolError,
  type Usage,
} from "@keelson/engine";
import { Command } from "@langchain/langgraph";
import { checkToolNames } from "../tool-names.ts";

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

/** Returns a function that takes one call from the budget, or else says which limit is spent. */
function createBudget(
  owner: string,
  limits: CallLimits & { exitBehavior?: string },
  exits: readonly string[],
  count: (usage: Usage) => number,
): (runtime: Runtime) => string | undefined {
  const { runLimit = Infinity, threadLimit = Infinity, exitBehavior } = limits;
  checkCount("runLimit", runLimit);
  checkCount("threadLimit", threadLimit);
  if (limits.runLimit === undefined && limits.threadLimit === undefined) {
    throw new KeelsonError("INVALID_OPTION", `${owner} needs a runLimit, a threadLimit or both.`);
  }
  if (exitBehavior && !exits.includes(exitBehavior)) {
    throw new KeelsonError("INVALID_OPTION", `The exitBehavior of ${owner} must be one of: ${exits.join(", ")}.`);
  }
  const take = (runtime: Runtime): string | undefined => {
    // Usage shows a call only after it starts, so parallel calls also reserve theirs here.
    const taken = runtime.shared(take, () => ({ run: 0, thread: 0 }));
    const usage = runtime.usage();
    const [run, thread] = [Math.max(taken.run, count(usage.run)), Math.max(taken.thread, count(usage.thread))];
    if (run >= runLimit) return `${runLimit} for this run`;
    if (thread >= threadLimit) return `${threadLimit} for this thread`;
    Object.assign(taken, { run: run + 1, thread: thread + 1 });
    return undefined;
  };
  return take;
}

/** Caps model turns. Subagents draw on the same budget. */
export function modelCallLimitMiddleware(options: ModelCallLimitOptions): Middleware {
  const owner = "modelCallLimitMiddleware";
  checkOptions(owner, options, ["runLimit", "threadLimit", "exitBehavior"]);
  const take = createBudget(owner, options, ["end", "error"], (usage) => usage.modelCalls);
  return createMiddleware({
    name: "ModelCallLimitMiddleware",
    inherit: true,
    wrapModelCall(request, handler) {
      const spent = take(request.runtime);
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
  const take = createBudget(owner, options, ["continue", "end", "error"], ({ toolCalls }) =>
    Object.entries(toolCalls).reduce((sum, [name, calls]) => sum + (counts(name) ? calls : 0), 0),
  );
  return createMiddleware({
    name: toolName ? `ToolCallLimitMiddleware[${toolName}]` : "ToolCallLimitMiddleware",
    inherit: true,
    validate: (agent) => checkToolNames(agent, owner, toolName ? [toolName] : []),
    wrapToolCall(request, handler) {
      const { toolCall, runtime } = request;
      const spent = counts(toolCall.name) && take(runtime);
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
