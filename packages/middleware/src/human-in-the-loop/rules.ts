import { checkOptions, isRecord, suggest } from "@keelson/common";
import { KeelsonError, type Runtime, type State, type ToolCall, type ToolRequest } from "@keelson/engine";
import { refuseOption } from "../shared/index.ts";
import { DECISION_TYPES, type DecisionType } from "./decisions.ts";
import type { Review } from "./review.ts";

/** When and how a person is asked about the calls of one tool. */
export interface ApprovalRule {
  /** The ways in which the person may answer. Default: all four. */
  allowedDecisions?: readonly DecisionType[];
  /** What the person is shown. */
  description?: string | ((toolCall: ToolCall, state: State, runtime: Runtime) => string | Promise<string>);
  /** A JSON Schema that edited arguments must fit. */
  argsSchema?: Record<string, unknown>;
  /** Asks only when this returns true. */
  when?: (request: ToolRequest) => boolean | Promise<boolean>;
}

/** By tool name: `true` to ask before every call, or a rule. */
export type InterruptOn = Readonly<Record<string, boolean | ApprovalRule>>;

/** The rules that one option or middleware gave. */
export interface RuleSet {
  interruptOn: InterruptOn;
  descriptionPrefix?: string | undefined;
  /** A run's `context.interruptOn` replaces the root's rules, and never a subagent's own. */
  fixed?: boolean;
}

export function checkRules(interruptOn: InterruptOn): void {
  if (!isRecord(interruptOn) || interruptOn instanceof Map)
    refuseOption("interruptOn takes rules by tool name, as in { write_file: true }.");
  for (const [name, rule] of Object.entries(interruptOn)) {
    if (typeof rule === "boolean") continue;
    if (!isRecord(rule)) refuseOption(`interruptOn.${name} must be true, false or a rule.`);
    checkOptions(`interruptOn.${name}`, rule, ["allowedDecisions", "description", "argsSchema", "when"]);
    const { allowedDecisions = DECISION_TYPES, when } = rule as ApprovalRule;
    if (when && typeof when !== "function") refuseOption(`interruptOn.${name}.when must be a function.`);
    if (!Array.isArray(allowedDecisions) || allowedDecisions.length === 0) {
      refuseOption(`interruptOn.${name}.allowedDecisions must list some of: ${DECISION_TYPES.join(", ")}.`);
    }
    const wrong = allowedDecisions.find((type) => !DECISION_TYPES.includes(type));
    if (wrong !== undefined) {
      refuseOption(`interruptOn.${name} cannot allow "${wrong}". ${suggest(wrong, DECISION_TYPES)}`);
    }
  }
}

export function rulesOfRun({ context }: Runtime): InterruptOn | undefined {
  return (context as { interruptOn?: InterruptOn }).interruptOn;
}

/** The rules that ask about a call, each with the words that open its description. */
async function rulesFor(
  sets: readonly RuleSet[],
  request: ToolRequest,
): Promise<(ApprovalRule & { prefix?: string })[]> {
  const { name } = request.toolCall;
  const forThisRun = rulesOfRun(request.runtime);
  const inForce = forThisRun ? [{ ...sets[0], interruptOn: forThisRun }, ...sets.filter(({ fixed }) => fixed)] : sets;
  const asking = [];
  for (const { interruptOn, descriptionPrefix: prefix } of inForce) {
    const given = Object.hasOwn(interruptOn, name) && interruptOn[name];
    const rule = given === true ? {} : given;
    if (rule && (!rule.when || (await rule.when(request)))) asking.push({ ...rule, prefix });
  }
  return asking;
}

/** Ends a run that cannot wait for the approval that `subject` needs. */
export function requirePause(subject: string, runtime: Runtime): void {
  if (runtime.canPause) return;
  const text = `${subject} needs approval, and a run can wait only on a stored thread. Create the agent with a checkpointer.`;
  runtime.abort(new KeelsonError("MISSING_CHECKPOINTER", text));
}

/** What to ask a person about a call, if any rule covers it. An answer must satisfy every rule that does. */
export async function reviewOf(
  sets: readonly RuleSet[],
  toolCall: ToolCall,
  state: State,
  runtime: Runtime,
): Promise<Review | undefined> {
  const { id, name, args } = toolCall;
  const rules = await rulesFor(sets, { toolCall, tool: runtime.agent.tools.get(name), state, runtime });
  if (rules.length === 0) return undefined;
  requirePause(name, runtime);
  const describe = rules.find((rule) => rule.description !== undefined)?.description;
  const prefix = rules.find((rule) => rule.prefix !== undefined)?.prefix ?? "Approval is needed to run";
  const written = typeof describe === "function" ? await describe(toolCall, state, runtime) : describe;
  const allowed = rules
    .map((rule) => rule.allowedDecisions ?? DECISION_TYPES)
    .reduce((all, next) => all.filter((type) => next.includes(type)));
  const schemas = rules.flatMap((rule) => (rule.argsSchema ? [rule.argsSchema] : []));
  return {
    request: {
      id,
      agent: runtime.agent.name,
      name,
      args,
      description: written ?? `${prefix} ${name} with ${JSON.stringify(args)}`,
    },
    config: {
      actionName: name,
      allowedDecisions: allowed.length > 0 ? allowed : ["reject"],
      ...(schemas.length > 0 && { argsSchema: schemas.length > 1 ? { allOf: schemas } : schemas[0] }),
    },
  };
}
