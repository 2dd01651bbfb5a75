import { type AgentInfo, type Middleware, type Runtime, type ToolCall, toolError, toolName } from "@keelson/engine";
import { refuseOption, SUBAGENTS } from "../shared/index.ts";
import { warnOfNoEffect } from "../stack/index.ts";
import { isAnswerTool } from "../structured-response/index.ts";
import { GENERAL_PURPOSE } from "../subagent/index.ts";
import type { PlanOptions, PlanPolicy, Settings } from "./options.ts";
import { SUBMIT_PLAN } from "./state.ts";

/** The model plans with one tool and may answer with another. No step can use them, and no policy withholds them. */
export function isControl(name: string, { tools }: AgentInfo): boolean {
  return name === SUBMIT_PLAN || isAnswerTool(tools.get(name));
}

/** The subagent that a call to `task` names. It has no `info` if it is not a Keelson agent, which no policy can hold. */
function subagentOf(agent: AgentInfo, name: unknown = GENERAL_PURPOSE.name): { info?: AgentInfo } | undefined {
  return agent
    .provided(SUBAGENTS)
    .flatMap((of) => of(agent))
    .find((each) => each.name === name);
}

/** True if there is a `general-purpose` to run the steps without a tool, and the policy holds inside it. */
export function bindsSubagent(agent: AgentInfo): boolean {
  return subagentOf(agent)?.info !== undefined;
}

async function namesIn(list: PlanPolicy["allowedTools"], context: unknown): Promise<readonly string[] | undefined> {
  if (typeof list !== "function") return list;
  // A function that gives nothing, as for an unknown role, allows nothing.
  const names = (await list(context)) ?? [];
  return Array.isArray(names) ? names : refuseOption("The function of policy.allowedTools must give a list of names.");
}

/** Tells whether `policy.allowedTools` lets this run use a tool. */
export async function policyOf({ allowedTools }: Settings, runtime: Runtime): Promise<(name: string) => boolean> {
  const allowed = await namesIn(allowedTools, runtime.context);
  return (name) => !allowed || allowed.includes(name) || isControl(name, runtime.agent);
}

/** Why the policy refuses a call, if it does. */
async function refusal(
  settings: Settings,
  { name, args, step }: ToolCall,
  runtime: Runtime,
): Promise<string | undefined> {
  const subagent = name === "task" ? subagentOf(runtime.agent, args.subagent_type) : undefined;
  // This is how a step without a tool runs, and its subagent is held to the same list.
  if (subagent?.info && step && !args.subagent_type) return undefined;
  if (!(await policyOf(settings, runtime))(name)) return `The policy does not allow ${name}.`;
  return subagent && !subagent.info ? "The policy does not allow a subagent whose tools it cannot limit." : undefined;
}

/** Holds every call to `policy.allowedTools`, in subagents too: otherwise the model could go round it. */
export function policyGuard(settings: Settings): Middleware | undefined {
  if (!settings.allowedTools) return undefined;
  return {
    name: "PlanPolicyMiddleware",
    role: "guard",
    async wrapModelCall(request, handler) {
      const allows = await policyOf(settings, request.runtime);
      return handler({ ...request, tools: request.tools.filter((tool) => allows(toolName(tool))) });
    },
    async wrapToolCall(request, handler) {
      const reason = await refusal(settings, request.toolCall, request.runtime);
      return reason ? toolError(request.toolCall, reason, "refused") : handler(request);
    },
  };
}

function keepSecond<Options extends object>(first: Options, second: Options): Options {
  const given = Object.entries(second).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    const other = first[key as keyof Options];
    if (other !== undefined && other !== value) warnOfNoEffect(`The option ${key}`, "planMiddleware sets it too");
  }
  return { ...first, ...Object.fromEntries(given) };
}

/** The options of `createPlanAgent`, with those of a `planMiddleware` in its list. A tool must be allowed by both. */
export function combineOptions(agent: PlanOptions, own: PlanOptions): PlanOptions {
  const split = ({ policy: { allowedTools, ...policy } = {}, requireApproval, ...rest }: PlanOptions) => ({
    allowedTools,
    policy,
    rest,
  });
  const [a, b] = [split(agent), split(own)];
  const allowedByBoth = async (context: unknown): Promise<string[]> => {
    const [first = [], second = []] = await Promise.all([a, b].map((each) => namesIn(each.allowedTools, context)));
    return first.filter((name) => second.includes(name));
  };
  const allowedTools = a.allowedTools && b.allowedTools ? allowedByBoth : (a.allowedTools ?? b.allowedTools);
  return {
    ...keepSecond(a.rest, b.rest),
    requireApproval: agent.requireApproval || own.requireApproval,
    policy: { ...keepSecond(a.policy, b.policy), allowedTools },
  };
}
