import type { PlanStep } from "./state.ts";

type Node = Pick<PlanStep, "id" | "depends_on">;

/** Steps with every dependency ahead of them, otherwise as submitted; and each cycle that prevents such an order. */
export function sortSteps<T extends Node>(steps: readonly T[]): { order: T[]; cycles: string[][] } {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const done = new Set<T>();
  const cycles: string[][] = [];
  for (const root of steps) {
    const trail = done.has(root) ? [] : [{ step: root, next: 0 }];
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      if (top.next === top.step.depends_on.length) {
        done.add(top.step);
        trail.pop();
        continue;
      }
      const step = byId.get(top.step.depends_on[top.next++] as string);
      if (!step || done.has(step)) continue;
      const start = trail.findIndex((each) => each.step === step);
      if (start < 0) trail.push({ step, next: 0 });
      else cycles.push([...trail.slice(start).map((each) => each.step.id), step.id]);
    }
  }
  return { order: [...done], cycles };
}

/** True if `step` depends on `id`, directly or through others. */
export function isUpstream(id: string, step: Node, byId: ReadonlyMap<string, Node>): boolean {
  const upstream = new Set(step.depends_on);
  for (const each of upstream) {
    if (each === id) return true;
    for (const further of byId.get(each)?.depends_on ?? []) upstream.add(further);
  }
  return false;
}
