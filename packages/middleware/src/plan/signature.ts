import { createHash } from "node:crypto";
import { isRecord } from "@keelson/common";
import { sortSteps } from "./graph.ts";
import { renamed, templateOf } from "./references.ts";
import type { Plan, PlanStep } from "./state.ts";

export function digest(value: unknown): string {
  const sorted = (_: string, each: unknown): unknown =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each;
  return createHash("sha256").update(JSON.stringify(value, sorted)).digest("hex").slice(0, 16);
}

/**
 * Identifies the work of a plan's chosen steps. A step is known by what it does and by the steps that it builds on,
 * so names, order and the descriptions of tool steps make no difference.
 */
export function signature({ steps }: Plan, chosen: (step: PlanStep) => boolean): string {
  const marks = new Map<string, string>();
  const markOf = (id: string): string | undefined => marks.get(id);
  for (const step of sortSteps(steps).order)
    marks.set(step.id, digest([step.tool, renamed(templateOf(step), markOf), step.depends_on.map(markOf).sort()]));
  return digest(steps.flatMap((step) => (chosen(step) ? markOf(step.id) : [])).sort());
}
