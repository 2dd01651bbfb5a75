import type { AgentInfo, State, Write } from "@keelson/engine";

/** The middleware that say how their state in this subagent joins its parent's. */
export function joinersOf({ middleware, spec }: AgentInfo): AgentInfo["middleware"] {
  return middleware.filter((each) => each.join && spec.parent?.middleware.includes(each));
}

/** What a parent takes from the state of a subagent that has ended. */
export async function joinWrites(subagent: AgentInfo, state: State, parent: State, joined?: State): Promise<Write[]> {
  const updates = await Promise.all(joinersOf(subagent).map((each) => each.join?.(state, parent, joined)));
  return updates.flatMap((update) => Object.entries(update ?? {}));
}
