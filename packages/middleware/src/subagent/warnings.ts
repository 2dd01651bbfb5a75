// Options that cannot take effect in a subagent. They get a warning and no error, so that released programs keep
// working.
import type { AgentInfo } from "@keelson/engine";
import { decisionCheck } from "../human-in-the-loop/index.ts";
import { isGuard, warnOfNoEffect } from "../stack/index.ts";
import { filesSchema, PERMISSIONS } from "../workspace/index.ts";

const warned = new WeakSet<object>();

/** Says, once, which of the guards that an agent was given stop at a subagent that Keelson does not run. */
export function warnOfUnguarded(parent: AgentInfo, spec: { name: string }): void {
  // Every agent has these two, whatever it was given.
  const given = parent.middleware.filter((each) => each !== decisionCheck && each.stateSchema !== filesSchema);
  const guards = given.filter(isGuard).map(({ name }) => name);
  if (parent.provided(PERMISSIONS).length > 0) guards.push("permissions");
  if (guards.length === 0 || warned.has(spec)) return;
  warned.add(spec);
  console.warn(
    `keelson: These guards do not reach inside subagent "${spec.name}", which is not a Keelson agent of this process: ${guards.join(", ")}. Give it guards of its own.`,
  );
}

/** Says, once, which of a subagent's own options only a root agent can use. */
export function warnOfRootOptions(parent: AgentInfo, spec: { name: string }, subagent: AgentInfo): void {
  if (warned.has(spec)) return;
  warned.add(spec);
  const { store, streamTransformers } = subagent.spec;
  if (store && parent.spec.store && store !== parent.spec.store) {
    warnOfNoEffect(`The store of subagent "${spec.name}"`, "a run has one store, which is its parent's");
  }
  const own = subagent.middleware.filter((each) => !parent.middleware.includes(each));
  if (streamTransformers?.length || own.some((each) => each.streamTransformers?.length)) {
    warnOfNoEffect(`A stream transformer of subagent "${spec.name}"`, "only the root agent's are used");
  }
}
