import { Agent, type AgentInfo, type AnyMiddleware, type Middleware, replaceByName } from "@keelson/engine";
import { addApprovalRules, isApprovalMiddleware } from "../human-in-the-loop/index.ts";
import { skillsMiddleware } from "../skills/index.ts";
import { STRUCTURED_RESPONSE, structuredResponseMiddleware } from "../structured-response/index.ts";
import { workspaceMiddleware } from "../workspace/index.ts";
import { briefed } from "./prompts.ts";
import { GENERAL_PURPOSE, type SubAgent } from "./specs.ts";

/** What a declared subagent takes from its parent's stack, beside all that is marked `inherit`. */
const DEFAULTS = /^(Filesystem|Summarization|PatchToolCalls)Middleware$/i;
/** Delegation is one level deep, and the parent's answer format is not a subagent's. */
const ROOT_ONLY = new RegExp(
  `^((Async)?SubAgentMiddleware|DecisionCheckMiddleware|PlanFirstMiddleware|${STRUCTURED_RESPONSE})$`,
  "i",
);
/** These fit a request to its model, so they follow any middleware that may change the model. */
const INNERMOST = /^(UnsupportedContent|PromptCache)Middleware$/i;
/** `langchain`'s has no `inherit` mark, and may have taken the place of the one that `interruptOn` makes. */
const APPROVALS = /^HumanInTheLoopMiddleware$/i;

const isInherited = ({ name, inherit }: Middleware): boolean => Boolean(inherit) || APPROVALS.test(name);

/** The parent's guards stay in force: a subagent's own middleware of the same name runs beside them. */
function stackOf(
  fromParent: readonly Middleware[],
  own: readonly AnyMiddleware[],
  rules?: SubAgent["interruptOn"],
): Middleware[] {
  const gates = [...own.filter(isApprovalMiddleware), ...(rules ? [rules] : [])];
  const parentGate = fromParent.find(isApprovalMiddleware);
  const guards = fromParent.filter((each) => isInherited(each) && !INNERMOST.test(each.name));
  const guarded = new Set(guards.map(({ name }) => name.toLowerCase()));
  const added = own
    .filter((each) => !isApprovalMiddleware(each) && !fromParent.includes(each as Middleware))
    .map((each) => (guarded.has(each.name.toLowerCase()) ? { ...each, name: `${each.name}.own` } : each));
  const gate = gates.length > 0 ? addApprovalRules(parentGate, gates) : parentGate;
  const outer = fromParent.filter((each) => each !== parentGate && !INNERMOST.test(each.name));
  const inner = fromParent.filter(({ name }) => INNERMOST.test(name));
  const stack = replaceByName([...outer, "added", ...inner], added);
  if (!gate) return stack;
  return [...stack.map((each) => (each.name === gate.name ? { ...each, name: `${each.name}.other` } : each)), gate];
}

/** In place of the parent's skills, and ahead of summarization, which must count them. */
function withSkills(stack: readonly Middleware[], sources: readonly string[]): Middleware[] {
  const others = stack.filter(({ name }) => !/^SkillsMiddleware$/i.test(name));
  const place = others.findIndex(({ name }) => /^SummarizationMiddleware$/i.test(name));
  return others.toSpliced(place, 0, skillsMiddleware({ sources }) as AnyMiddleware);
}

export function assembleSubagent(parent: AgentInfo, spec: SubAgent): Agent {
  const whole = (spec.name === GENERAL_PURPOSE.name && spec.systemPrompt === undefined) || spec.mode === "fork";
  const taken = parent.middleware.filter(
    (each) => !ROOT_ONLY.test(each.name) && (whole || isInherited(each) || DEFAULTS.test(each.name)),
  );
  const fromParent = spec.skills ? withSkills(taken, spec.skills) : taken;
  const own: AnyMiddleware[] = [
    ...(spec.permissions ? [workspaceMiddleware({ name: "SubagentPermissions", permissions: spec.permissions })] : []),
    ...(spec.middleware ?? []),
    ...(spec.responseFormat ? [structuredResponseMiddleware(spec.responseFormat)] : []),
  ];
  const { loadModel, limits, stateSchema, contextSchema, model, contextWindow, tools, systemPrompt } = parent.spec;
  return new Agent({
    name: spec.name,
    parent,
    loadModel,
    limits,
    stateSchema,
    contextSchema,
    model: spec.model ?? model,
    contextWindow: spec.contextWindow ?? (spec.model ? undefined : contextWindow),
    tools: spec.tools ?? tools,
    systemPrompt:
      spec.systemPrompt ?? (spec.mode === "fork" ? systemPrompt : briefed(whole ? systemPrompt : undefined)),
    middleware: stackOf(fromParent, own, spec.interruptOn),
  });
}

/** A Keelson agent given as a compiled subagent, rebuilt so that the parent's guards and workspace reach it. */
export function adoptAgent(parent: AgentInfo, name: string, { spec }: Agent): Agent {
  const guards = parent.middleware.filter(isInherited);
  const middleware = stackOf(guards, spec.middleware ?? []);
  return new Agent({ ...spec, name, parent, middleware, checkpointer: undefined });
}
