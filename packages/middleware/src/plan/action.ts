import { argumentProblem, coerceArguments, type Draft, type Runtime, type ToolCall } from "@keelson/engine";
import type { Settings } from "./options.ts";
import { stepTask } from "./prompts.ts";
import { interpolate, isWholeReference, type Results, referencesIn, resolve, templateOf } from "./references.ts";
import { asText, isFileTool, referentOf } from "./results.ts";
import type { Plan, PlanStep } from "./state.ts";

/** What the steps of one running plan share. */
export interface Execution {
  callId: string;
  goal: string;
  settings: Settings;
  runtime: Runtime;
  draft: Draft;
  /** Steps of earlier revisions whose results may be kept. */
  kept: ReadonlyMap<string, PlanStep>;
  /** Every step as it stands now. */
  steps: Map<string, PlanStep>;
  plan(): Plan;
  /** Money spent or reserved by steps under way. */
  committed: number;
  /** The highest `sequence` so far. */
  sequence: number;
}

export type Action = Pick<ToolCall, "name" | "args">;

const ALL_LINES = 1_000_000;
/** One word that is not an option. Empty text, two words or "-f" would each change the arguments of the command. */
const PLAIN_WORD = /^(?!-\D)[\p{L}\p{N}_./:@+=,-]+$/u;

/** No quoting is right at every place in a command, so only text that needs none may enter one. */
function asShellWord(result: unknown): string {
  const text = asText(result).trim();
  if (PLAIN_WORD.test(text)) return text;
  throw new Error(
    "Only a result that is one plain word can enter a command. Write the command out, or write the result to a file and have the command read that.",
  );
}

async function argumentsOf(step: PlanStep, results: Results, { steps, runtime }: Execution): Promise<Action["args"]> {
  const { id, tool = "", args = {} } = step;
  if (tool === "execute" && typeof args.command === "string" && !isWholeReference(args.command))
    return { ...resolve(args, results), command: interpolate(args.command, results, asShellWord) };
  const typed = resolve(args, results);
  // Where the tool wants text, a result that happens to be JSON is given as text.
  const fits = results.size === 0 || !(await argumentProblem(runtime.agent.tools.get(tool), typed));
  const resolved = fits ? typed : interpolate(args, results);
  if (tool !== "read_file" || !isFileTool(runtime)) return resolved;
  // A later step cannot ask for the next page, so a file that one refers to is read whole.
  const isUsed = [...steps.values()].some((each) => referencesIn(templateOf(each)).includes(id));
  return isUsed ? { ...resolved, limit: resolved.limit ?? ALL_LINES } : resolved;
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
