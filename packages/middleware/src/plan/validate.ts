import { createHash } from "node:crypto";
import {
  argumentProblem,
  coerceArguments,
  isRecord,
  type JsonSchema,
  jsonSchemaOf,
  type Plan,
  type PlanStep,
  type Runtime,
  suggest,
  type Tool,
} from "@keelson/engine";
import { isUpstream, sortSteps } from "./graph.ts";
import { allowedToolsOf, type Settings } from "./options.ts";
import { isWholeReference, referencesIn, STEP_ID, withoutIds } from "./references.ts";
import { SUBMIT_PLAN } from "./state.ts";

export function digest(value: unknown): string {
  const sorted = (_: string, each: unknown): unknown =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each;
  return createHash("sha256").update(JSON.stringify(value, sorted)).digest("hex").slice(0, 16);
}

/** The same for plans that differ only in the names, descriptions or order of their steps. */
export function signature(steps: readonly PlanStep[]): string {
  return digest(
    steps
      .map(({ tool, args = {}, description, depends_on }) =>
        digest([withoutIds(tool ? [tool, args] : description), depends_on.length]),
      )
      .sort(),
  );
}

/** The schema with no demands on what references will fill in. */
function relax(schema: JsonSchema, value: unknown): JsonSchema {
  if (referencesIn(value).length === 0) return schema;
  if (typeof value === "string") return isWholeReference(value) || !schema.type ? {} : { type: schema.type };
  if (!isRecord(value) || !schema.properties) return schema.type ? { type: schema.type } : {};
  const properties = Object.entries(schema.properties).map(([key, each]) => [key, relax(each, value[key])]);
  return { ...schema, properties: Object.fromEntries(properties) };
}

async function argumentsProblem(tool: Tool, given: Record<string, unknown>): Promise<string | undefined> {
  const args = coerceArguments(tool, given);
  if (referencesIn(args).length === 0) return argumentProblem(tool, args);
  const schema = jsonSchemaOf(tool);
  const { required = [] } = schema;
  // A zod schema lists a key with a default as required.
  const needed = required.filter((key) => !("default" in (schema.properties?.[key] ?? {})));
  return argumentProblem(
    { schema: { ...relax(schema, args), required: needed, additionalProperties: true } } as unknown as Tool,
    args,
  );
}

async function stepProblems(
  step: PlanStep,
  byId: ReadonlyMap<string, PlanStep>,
  runtime: Runtime,
  allowed: readonly string[] | undefined,
): Promise<string[]> {
  const { tools } = runtime.agent;
  const problems = step.depends_on
    .filter((id) => !byId.has(id))
    .map((id) => `it depends on "${id}", which is not a step.`);
  if (!STEP_ID.test(step.id)) problems.push('an id may hold only letters, digits, "_" and "-".');
  for (const id of referencesIn(step.tool ? step.args : step.description)) {
    if (!byId.has(id))
      problems.push(`it refers to {{${id}}}, which is not a step. To mean the text itself, write \\{{${id}}}.`);
    else if (!isUpstream(id, step, byId))
      problems.push(`it refers to {{${id}}}, which is not upstream. Add "${id}" to its depends_on.`);
  }
  const usable = [...tools.keys()].filter((name) => name !== SUBMIT_PLAN && (!allowed || allowed.includes(name)));
  const tool = step.tool === undefined ? undefined : tools.get(step.tool);
  if (step.tool === undefined) {
    if (!tools.has("task")) problems.push("it needs a tool, since there is no subagent to run it.");
  } else if (!tool) {
    problems.push(`there is no tool "${step.tool}". ${suggest(step.tool, usable)}`);
  } else if (!usable.includes(step.tool)) {
    problems.push(`the tool "${step.tool}" is not allowed in a plan. Allowed: ${usable.join(", ") || "none"}.`);
  } else {
    const problem = await argumentsProblem(tool, step.args ?? {});
    if (problem) problems.push(`its arguments cannot fit ${step.tool}. ${problem}`);
  }
  return problems.map((problem) => `Step "${step.id}": ${problem}`);
}

async function budgetProblem(
  plan: Plan,
  kept: ReadonlyMap<string, PlanStep>,
  { budget }: Settings,
  context: unknown,
): Promise<string | undefined> {
  if (!budget) return undefined;
  let total = plan.spent;
  for (const step of plan.steps) {
    const earlier = kept.get(step.id);
    // A step that is likely to keep its result is not charged here. If it does run, it is charged then.
    const paid =
      earlier &&
      earlier.tool === step.tool &&
      (referencesIn(step.args).length > 0 || digest(earlier.args ?? {}) === digest(step.args ?? {}));
    if (step.status === "pending" && !paid) total += (await budget.cost(step, context)) || 0;
  }
  if (total <= budget.limit) return undefined;
  return `The plan would cost ${total}${plan.spent ? `, with ${plan.spent} already spent,` : ""} and the budget is ${budget.limit}.`;
}

/** Everything that is wrong with a plan, so that the model can mend it all at once. Nothing has run. */
export async function findProblems(
  plan: Plan,
  kept: ReadonlyMap<string, PlanStep>,
  settings: Settings,
  runtime: Runtime,
): Promise<string[]> {
  const submitted = plan.steps.filter(({ status }) => status === "pending");
  if (submitted.length === 0) return ["A plan needs at least one step."];
  const tooLong =
    submitted.length > settings.maxSteps
      ? [`The plan has ${submitted.length} steps, and the limit is ${settings.maxSteps}.`]
      : [];
  if (submitted.length > settings.maxSteps + 1_000) return tooLong;

  const byId = new Map(plan.steps.map((step) => [step.id, step]));
  const allowed = await allowedToolsOf(settings, runtime.context);
  const twice = new Set(submitted.filter((step) => byId.get(step.id) !== step).map(({ id }) => id));
  const problems = [
    ...tooLong,
    ...[...twice].map((id) => `Duplicate id "${id}": each step needs its own.`),
    ...sortSteps(plan.steps).cycles.map((cycle) => `The dependencies form a cycle: ${cycle.join(" -> ")}.`),
  ];
  for (const step of submitted) problems.push(...(await stepProblems(step, byId, runtime, allowed)));
  const overBudget = await budgetProblem(plan, kept, settings, runtime.context).catch((error) => {
    // The user's cost function cannot be expected to price a step that is not valid.
    if (problems.length === 0) throw error;
  });
  return overBudget ? [...problems, overBudget] : problems;
}
