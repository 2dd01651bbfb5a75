import { checkOptions } from "@keelson/common";
import { createMiddleware, KeelsonError, type Middleware, toolError } from "@keelson/engine";
import { Command } from "@langchain/langgraph";
import { checkToolNames, refuseOption } from "../shared/index.ts";
import { isAnswerTool } from "../structured-response/index.ts";
import { CallBudget, type CallLimits } from "./call-budget.ts";

/** The options of `modelCallLimitMiddleware`. Give `runLimit`, `threadLimit` or both. */
export interface ModelCallLimitOptions extends CallLimits {
  /** `"end"` (the default) ends the run with a `stopReason`; `"error"` throws `CALL_LIMIT`. */
  exitBehavior?: "end" | "error";
}

/** The options of `toolCallLimitMiddleware`. Give `runLimit`, `threadLimit` or both. */
export interface ToolCallLimitOptions extends CallLimits {
  /** Counts this tool alone. */
  toolName?: string;
  /**
   * `"continue"` (the default) refuses the call and lets the model go on. `"end"` ends the run with a `stopReason`, or
   * only the subagent that made the call. `"error"` throws `CALL_LIMIT`.
   */
  exitBehavior?: "continue" | "end" | "error";
}

function checkExit(owner: string, given: string | undefined, exits: readonly string[]): void {
  if (!given || exits.includes(given)) return;
  throw new KeelsonError("INVALID_OPTION", `The exitBehavior of ${owner} must be one of: ${exits.join(", ")}.`);
}

const limitReached = (text: string): KeelsonError => new KeelsonError("CALL_LIMIT", `${text} Raise it to go on.`);

/** Caps model turns. Subagents draw on the same budget. */
export function modelCallLimitMiddleware(options: ModelCallLimitOptions): Middleware {
  const owner = "modelCallLimitMiddleware";
  checkOptions(owner, options, ["runLimit", "threadLimit", "exitBehavior"]);
  checkExit(owner, options.exitBehavior, ["end", "error"]);
  const budget = new CallBudget(owner, options, (usage) => usage.modelCalls);
  return createMiddleware({
    name: "ModelCallLimitMiddleware",
    role: "guard",
    validate: (agent) => budget.addHolder(agent),
    // A run that resumes inside a subagent comes through here first, so the account is open when that one asks.
    wrapToolCall(request, handler) {
      budget.open(request);
      return handler(request);
    },
    wrapModelCall(request, handler) {
      // A summary is no turn, even one that is asked for through the wrappers.
      const spent = !request.internal && budget.take(request);
      if (!spent) return handler(request);
      if (options.exitBehavior !== "error") return new Command({ update: { stopReason: "model_call_limit" } });
      return request.runtime.abort(limitReached(`The limit on model calls, ${spent}, is reached.`));
    },
  });
}

/** Caps the calls of one tool, or of all. Subagents and plan steps draw on the same budget. */
export function toolCallLimitMiddleware(options: ToolCallLimitOptions): Middleware {
  const owner = "toolCallLimitMiddleware";
  checkOptions(owner, options, ["toolName", "runLimit", "threadLimit", "exitBehavior"]);
  const { toolName, exitBehavior } = options;
  if (toolName !== undefined && (typeof toolName !== "string" || toolName === "")) {
    refuseOption(`The toolName of ${owner} must be one tool's name. Leave it out to count every tool.`);
  }
  const counts = (name: string): boolean => toolName === undefined || name === toolName;
  checkExit(owner, exitBehavior, ["continue", "end", "error"]);
  const budget = new CallBudget(owner, options, ({ toolCalls }) =>
    Object.entries(toolCalls).reduce((sum, [name, calls]) => sum + (counts(name) ? calls : 0), 0),
  );
  return createMiddleware({
    name: toolName ? `ToolCallLimitMiddleware[${toolName}]` : "ToolCallLimitMiddleware",
    role: "guard",
    validate(agent) {
      checkToolNames(agent, owner, toolName ? [toolName] : []);
      budget.addHolder(agent);
    },
    wrapToolCall(request, handler) {
      const { toolCall, tool, runtime } = request;
      budget.open(request);
      const spent = counts(toolCall.name) && !isAnswerTool(tool) && budget.take(request);
      if (!spent) return handler(request);
      const text = `The limit on ${toolName ?? "tool"} calls, ${spent}, is reached.`;
      if (exitBehavior === "error") return runtime.abort(limitReached(text));
      const refusal = toolError(toolCall, `${text} This call did not run. Answer with what you have.`, "refused");
      return exitBehavior === "end"
        ? new Command({ update: { messages: [refusal], stopReason: "tool_call_limit" } })
        : refusal;
    },
  });
}
