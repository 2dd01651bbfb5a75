import type { Tool } from "@keelson/engine";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { asText } from "./results.ts";
import type { Plan, PlanStep } from "./state.ts";

export const TOOL_DESCRIPTION = `Submit steps for the harness to check and run. Each starts as soon as those in its depends_on are done, so independent steps run in parallel, and you get all the results together. Give a step a tool and its args, or neither to have a subagent do what its description says. In args, {{id}} or {{id.field}} stands for the result of an upstream step. If you must read a result to know what comes next, end the plan there and submit another. In a revised plan, a finished step keeps its result if its id, tool and args are unchanged; give it a new id to run it again.`;

export const INTERRUPTED =
  "The plan was interrupted. A step shown as skipped may have been under way: check before repeating it. Completed steps keep their results if you submit them again.";

export const NO_PLAN = `That was not a plan. Call submit_plan, or reply with only its arguments as JSON: {"steps": [{"id", "description", "tool", "args", "depends_on"}]}.`;

const LISTED_FILES = 50;

export function plannerPrompt(tools: readonly Tool[], files: readonly string[], os: string | undefined): string {
  const catalogue = tools.map((tool) => {
    const { $schema: _, ...schema } = toJsonSchema(tool.schema ?? {}) as Record<string, unknown>;
    return `- ${tool.name}: ${tool.description}\n  args: ${JSON.stringify(schema)}`;
  });
  const more = files.length > LISTED_FILES ? [`… and ${files.length - LISTED_FILES} more`] : [];
  return [
    "You work by plans. For each request, first call submit_plan. When the plan has run, answer from its results, or submit a revised one if it fell short.",
    `The tools that steps can use:\n${catalogue.join("\n")}`,
    `The top of the workspace:\n${[...files.slice(0, LISTED_FILES), ...more].join("\n") || "(empty)"}`,
    ...(os ? [`Shell commands run on ${os}.`] : []),
  ].join("\n\n");
}

export function stepTask(goal: string, description: string, inputs: readonly [id: string, result: unknown][]): string {
  const results = inputs.map(([id, result]) => `<result step="${id}">\n${asText(result)}\n</result>`);
  const given = results.length > 0 ? ["The results of the steps that it depends on:", ...results] : [];
  return [`Your step: ${description}`, `It is part of a plan with this goal: ${goal}`, ...given].join("\n\n");
}

export function refusal(problems: readonly string[]): string {
  return `The plan was not accepted, and nothing ran.\n${problems.map((problem) => `- ${problem}`).join("\n")}`;
}

export function closed(reason: string): string {
  return `${reason} No more plans are accepted for this request. Answer with what you have, and say what is not done.`;
}

const GIST_LENGTH = 200;

function gist(value: unknown): unknown {
  const text = asText(value) ?? "";
  return text.length > GIST_LENGTH ? `${text.slice(0, GIST_LENGTH).toWellFormed()}…` : value;
}

function nextMove({ status, reason = "", steps }: Plan): string {
  if (status === "completed") return "Every step is done.";
  if (status === "failed") return closed(reason);
  return steps.some((step) => step.status === "failed")
    ? "Submit a revised plan that avoids the failure, or answer with what you have. Finished steps will not run again."
    : "Submit the remaining steps, revised if this result calls for it, or give your final answer.";
}

/**
 * What the model is told when a plan stops: JSON with a line for each step. The first line names the failures,
 * since a preview keeps little else, and a result that an earlier observation gave is not given in full again.
 */
export function observation(plan: Plan, next = nextMove(plan)): string {
  const { status, replans, steps } = plan;
  const failed = steps.flatMap((step) => (step.status === "failed" ? step.id : []));
  const head = JSON.stringify({ status, ...(failed.length > 0 && { failed }), replans, next }).slice(0, -1);
  const lines = steps.map(({ id, status, reused, note, error, result }) =>
    JSON.stringify({ id, status, reused, note, error, result: reused ? gist(result) : result }),
  );
  return `${head},"steps":[\n${lines.join(",\n")}\n]}`;
}

const ANCHORED_STEPS = 60;

function anchorLine({ id, status, description, result, error }: PlanStep): string {
  const outcome = error ?? result;
  return `- ${id} [${status}] ${description}${outcome === undefined ? "" : `: ${asText(gist(outcome))}`}`;
}

/** The plan as it stays in view after a summary. Of a long one, the unfinished steps come first. */
export function anchorText({ goal, status, steps }: Plan): string {
  const shown =
    steps.length > ANCHORED_STEPS
      ? steps.toSorted((a, b) => Number(a.status === "completed") - Number(b.status === "completed"))
      : steps;
  const more = steps.length > ANCHORED_STEPS ? [`… and ${steps.length - ANCHORED_STEPS} more steps`] : [];
  return [
    `Your plan at this point (${status}), for: ${goal}`,
    ...shown.slice(0, ANCHORED_STEPS).map(anchorLine),
    ...more,
  ].join("\n");
}
