import { type AgentInfo, type Hooks, nameOf, type Runtime, toolError } from "@keelson/engine";
import { SUBAGENT_LOOKUP } from "../human-in-the-loop/index.ts";
import { STRUCTURED_RESPONSE } from "../structured-response/index.ts";
import { GENERAL_PURPOSE } from "../subagent/index.ts";
import { PLAN_SETTINGS, type Settings } from "./options.ts";
import { SUBMIT_PLAN } from "./state.ts";

/** The model plans with one tool and may answer with another. No step can use them, and no policy withholds them. */
export function isControl(name: string, { middleware }: AgentInfo): boolean {
  const answers = middleware.find((each) => each.name === STRUCTURED_RESPONSE)?.tools ?? [];
  return name === SUBMIT_PLAN || answers.some((tool) => tool.name === name);
}

/** False where the user's own `general-purpose`, which the policy does not reach, would run the steps without a tool. */
export function bindsSubagent(agent: AgentInfo): boolean {
  const [lookUp] = agent.provided(SUBAGENT_LOOKUP);
  const theirs = lookUp?.(agent, GENERAL_PURPOSE.name)?.provided(PLAN_SETTINGS) ?? [];
  return agent.provided(PLAN_SETTINGS).some((settings) => theirs.includes(settings));
}

/** Tells whether `policy.allowedTools` lets this run use a tool. */
export async function policyOf({ allowedTools }: Settings, runtime: Runtime): Promise<(name: string) => boolean> {
  // A function that gives nothing, as for an unknown role, allows nothing.
  const allowed = typeof allowedTools === "function" ? ((await allowedTools(runtime.context)) ?? []) : allowedTools;
  return (name) => !allowed || allowed.includes(name) || isControl(name, runtime.agent);
}

/** Holds every call to `policy.allowedTools`: otherwise the model, or a step's subagent, could go round it. */
export function policyHooks<S>(settings: Settings): Pick<Hooks<S>, "wrapModelCall" | "wrapToolCall"> {
  if (!settings.allowedTools) return {};
  return {
    async wrapModelCall(request, handler) {
      const allows = await policyOf(settings, request.runtime);
      return handler({ ...request, tools: request.tools.filter((tool) => allows(nameOf(tool))) });
    },

    async wrapToolCall(request, handler) {
      const { toolCall, runtime } = request;
      const allows = await policyOf(settings, runtime);
      // This is how a step without a tool runs, and its subagent is held to the same list.
      const isSubagentStep = toolCall.step && toolCall.name === "task" && !toolCall.args.subagent_type;
      if ((isSubagentStep && bindsSubagent(runtime.agent)) || allows(toolCall.name)) return handler(request);
      return toolError(toolCall, `The policy does not allow ${toolCall.name}.`, "refused");
    },
  };
}
