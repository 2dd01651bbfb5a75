import { suggest } from "@keelson/common";
import type { AgentInfo } from "@keelson/engine";
import { misfit } from "./arguments.ts";
import { isUpstream, sortSteps } from "./graph.ts";
import type { Settings } from "./options.ts";
import { bindsSubagent, isControl, policyOf } from "./policy.ts";
import { malformedIn, referencesIn, STEP_ID, templateOf } from "./references.ts";
import { isPending, keptSteps, planningOf } from "./revision.ts";
import { digest, signature } from "./signature.ts";
import type { Plan, PlanStep, Site } from "./state.ts";

/** A plan that is this far over `maxSteps` is refused unread. */
const MAX_EXCESS = 1_000;

function* graphProblems(step: PlanStep, byId: ReadonlyMap<string, PlanStep>): Generator<string> {
  if (!STEP_ID.test(step.id)) yield 'an id may hold only letters, digits, "_" and "-".';
  for (const id of step.depends_on) if (!byId.has(id)) yield `it depends on "${id}", which is not a step.`;
  for (const id of referencesIn(templateOf(step))) {
    if (!byId.has(id)) yield `it refers to {{${id}}}, which is not a step. To mean the text itself, write \\{{${id}}}.`;
    else if (!isUpstream(id, step, byId))
      yield `it refers to {{${id}}}, which is not upstream. Add "${id}" to its depends_on.`;
  }
  for (const text of malformedIn(templateOf(step), (id) => byId.has(id) && isUpstream(id, step, byId)))
    yield `${text} is not a reference. The forms are {{id}}, {{id.field}}, {{id[0]}} and {{id["a field"]}}, with no expressions.`;
}

async function toolProblem(step: PlanStep, usable: readonly string[], agent: AgentInfo): Promise<string | undefined> {
  const { tool: name, args = {} } = step;
  if (name === undefined) {
    if (Object.keys(args).length > 0) return "it has args but no tool. Name the tool, or put them in its description.";
    if (usable.includes("task") || bindsSubagent(agent)) return undefined;
    return "it needs a tool, since there is no subagent that may run it.";
  }
  const tool = agent.tools.get(name);
  if (!tool) return `there is no tool "${name}". ${suggest(name, usable)}`;
  if (!usable.includes(name))
    return `the tool "${name}" is not allowed in a plan. Allowed: ${usable.join(", ") || "none"}.`;
  const problem = await misfit(tool, args);
  return problem && `its arguments cannot fit ${name}. ${problem}`;
}

async function budgetProblem(plan: Plan, settings: Settings, { state, runtime }: Site): Promise<string | undefined> {
  const { budget } = settings;
  if (!budget) return undefined;
  const kept = keptSteps(state, settings);
  let total = plan.spent;
  for (const step of plan.steps) {
    const earlier = kept.get(step.id);
    // A step that is likely to keep its result is not charged here. If it does run, it is charged then.
    const paid =
      earlier &&
      earlier.tool === step.tool &&
      (referencesIn(step.args).length > 0 || digest(earlier.args ?? {}) === digest(step.args ?? {}));
    if (isPending(step) && !paid) total += Number(await budget.cost(step, runtime.context)) || 0;
  }
  if (total <= budget.limit) return undefined;
  return `The plan would cost ${total}${plan.spent ? `, with ${plan.spent} already spent,` : ""} and the budget is ${budget.limit}.`;
}

/** Everything that is wrong with a plan, so that the model can mend it all at once. Nothing has run. */
export async function findProblems(plan: Plan, settings: Settings, caller: Site): Promise<string[]> {
  const { state, runtime } = caller;
  const submitted = plan.steps.filter(isPending);
  if (submitted.length === 0) return ["A plan needs at least one step."];
  const excess = submitted.length - settings.maxSteps;
  const problems = excess > 0 ? [`The plan has ${submitted.length} steps, and the limit is ${settings.maxSteps}.`] : [];
  if (excess > MAX_EXCESS) return problems;

  const byId = new Map(plan.steps.map((step) => [step.id, step]));
  for (const id of new Set(submitted.filter((step) => byId.get(step.id) !== step).map(({ id }) => id)))
    problems.push(`Duplicate id "${id}": each step needs its own.`);
  for (const cycle of sortSteps(plan.steps).cycles)
    problems.push(`The dependencies form a cycle: ${cycle.join(" -> ")}.`);

  const allows = await policyOf(settings, runtime);
  const usable = [...runtime.agent.tools.keys()].filter((name) => allows(name) && !isControl(name, runtime.agent));
  for (const step of submitted) {
    for (const problem of [...graphProblems(step, byId), await toolProblem(step, usable, runtime.agent)])
      if (problem) problems.push(`Step "${step.id}": ${problem}`);
  }

  const { failed } = planningOf(state);
  if (failed.length > 0 && failed.includes(signature(plan, isPending)))
    problems.push("This plan repeats one that failed. Change the steps that failed, or answer with what you have.");
  const overBudget = await budgetProblem(plan, settings, caller).catch((error) => {
    // The user's cost function cannot be expected to price a step that is not valid.
    if (problems.length === 0) throw error;
  });
  return overBudget ? [...problems, overBudget] : problems;
}
