import { argumentProblem, coerceArguments, type ToolCall } from "@keelson/engine";
import { stepTask } from "./prompts.ts";
import { interpolate, isWholeReference, type Results, referencesIn, resolve, templateOf } from "./references.ts";
import { asText, isFileTool, referentOf } from "./results.ts";
import type { Execution } from "./run-step.ts";
import type { PlanStep } from "./state.ts";

export type Action = Pick<ToolCall, "name" | "args">;

const ALL_LINES = 1_000_000;
/** Not empty, not two words and not an option: each of those would change what the command is given. */
const PLAIN_WORD = /^(?!-\D)[\p{L}\p{N}_./:@+=,-]+$/u;

/** No quoting is right at every place in a command, so only text that needs none may enter one. */
function asShellWord(result: unknown): string {
  const text = asText(result).trim();
  if (PLAIN_WORD.test(text)) return text;
  throw new Error(
    "Only a result that is one plain word can enter a command. Write the command out, or write the result to a file and have the command read that.",
  );
}

async function argumentsOf(
  { id, tool = "", args = {} }: PlanStep,
  results: Results,
  { steps, runtime }: Execution,
): Promise<Action["args"]> {
  if (tool === "execute" && typeof args.command === "string" && !isWholeReference(args.command))
    return { ...resolve(args, results), command: interpolate(args.command, results, asShellWord) };
  const typed = resolve(args, results);
  // Where the tool wants text, a result that happens to be JSON is given as text.
  const fits = results.size === 0 || !(await argumentProblem(runtime.agent.tools.get(tool), typed));
  const resolved = fits ? typed : interpolate(args, results);
  // The step that uses a file cannot ask for its next page.
  const isUsed = (): boolean => [...steps.values()].some((step) => referencesIn(templateOf(step)).includes(id));
  return tool === "read_file" && isFileTool(runtime) && isUsed()
    ? { ...resolved, limit: resolved.limit ?? ALL_LINES }
    : resolved;
}

/** The call that a step stands for, now that its dependencies are done. */
export async function actionOf(step: PlanStep, execution: Execution): Promise<Action> {
  const { steps, draft, runtime, goal } = execution;
  const results = new Map<string, unknown>();
  for (const id of referencesIn(templateOf(step)))
    results.set(id, await referentOf(steps.get(id) as PlanStep, draft.state, runtime));
  if (step.tool) {
    const args = await argumentsOf(step, results, execution);
    return { name: step.tool, args: coerceArguments(runtime.agent.tools.get(step.tool), args) };
  }
  const inputs = step.depends_on.map((id): [string, unknown] => [id, steps.get(id)?.result]);
  return { name: "task", args: { description: stepTask(goal, interpolate(step.description, results), inputs) } };
}
